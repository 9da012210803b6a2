import type { Move, Position } from '../puzzle.ts';
import { quote } from '../quote.ts';
import { wordsOf } from '../words.ts';
import { checkRing } from './ring.ts';

const LONGEST_RUN = 1000;

export function recognises(text: string): boolean {
  return /\p{Nd}/u.test(text);
}

export function parsePosition(text: string): number[] {
  const ring = wordsOf(text).map((word) => {
    if (!/^\d+$/.test(word)) throw new RangeError(`${quote(word)} is not a token’s number.`);
    return Number(word);
  });
  checkRing(ring);
  return ring;
}

export function formatPosition(ring: Position): string {
  return ring.join(' ');
}

export function parseMoves(text: string): Move[] {
  const runs = wordsOf(text.toUpperCase()).flatMap((word) => word.split(/(?=[LRS])/));
  return runs.flatMap((run) => {
    const count = run.length > 1 ? Number(run.slice(1)) : 1;
    if (!/^[LRS]\d*$/.test(run) || count > LONGEST_RUN) {
      throw new RangeError(
        `${quote(run)} is not a move: write L, R or S, with a count up to ${LONGEST_RUN} if you like.`,
      );
    }
    return Array<Move>(count).fill(run[0] as Move);
  });
}

export function formatMoves(moves: readonly Move[]): string {
  const runs = moves.join('').match(/L+|R+|S/g) ?? [];
  return runs.map((run) => (run.length > 1 ? `${run[0]}${run.length}` : run)).join(' ');
}

export function lengthsOf(moves: readonly Move[]): { spins: number; moves: number } {
  return { spins: moves.filter((move) => move === 'S').length, moves: moves.length };
}
