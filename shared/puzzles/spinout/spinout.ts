import { checkIntegerIn, type Position } from '../puzzle.ts';
import { quote } from '../quote.ts';
import { blockersOf, checkDisks, formatDisks, HORIZONTAL, parseDisks, VERTICAL } from './disks.ts';

/** A row of interlocking disks, numbered from 0 on the left. */
export class SpinOut {
  static readonly SIZE = 7;

  #disks: number[];
  #moves = 0;

  constructor(text: string = '/'.repeat(SpinOut.SIZE)) {
    if (typeof text !== 'string' || text.length !== SpinOut.SIZE) {
      throw new RangeError(`A state is ${SpinOut.SIZE} characters, each / or -, and ${quote(text)} is not.`);
    }
    this.#disks = parseDisks(text);
  }

  static from(position: Position): SpinOut {
    checkDisks(position);
    const puzzle = new SpinOut();
    puzzle.#disks = [...position];
    return puzzle;
  }

  isLegalMove(i: number): boolean {
    checkIntegerIn('The disk', i, 0, this.#disks.length - 1);
    return blockersOf(this.#disks, i).length === 0;
  }

  makeMove(i: number): void {
    if (!this.isLegalMove(i)) throw new RangeError(`Turning disk ${i} is an illegal move in ${this}.`);
    this.#disks[i] = this.#disks[i] === VERTICAL ? HORIZONTAL : VERTICAL;
    this.#moves++;
  }

  totalMoves(): number {
    return this.#moves;
  }

  isSolved(): boolean {
    return !this.#disks.includes(VERTICAL);
  }

  toArray(): number[] {
    return [...this.#disks];
  }

  toString(): string {
    return formatDisks(this.#disks);
  }
}
