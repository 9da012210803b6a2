import type { Move } from '../puzzle.ts';
import { quote } from '../quote.ts';
import { wordsOf } from '../words.ts';
import { checkDisks, parseDisks } from './disks.ts';

export { formatDisks as formatPosition } from './disks.ts';

export function recognises(text: string): boolean {
  return /[/-]/.test(text);
}

export function parsePosition(text: string): number[] {
  const disks = parseDisks(wordsOf(text).join(''));
  checkDisks(disks);
  return disks;
}

export function parseMoves(text: string): Move[] {
  return wordsOf(text).map((word) => {
    if (!/^\d{1,3}$/.test(word)) throw new RangeError(`${quote(word)} is not a disk’s number.`);
    return Number(word);
  });
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.join(' ');
}

export function lengthsOf(moves: readonly Move[]): { moves: number } {
  return { moves: moves.length };
}
