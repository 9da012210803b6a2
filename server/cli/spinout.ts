#!/usr/bin/env node
import { isIntegerIn } from '#shared/puzzles/puzzle';
import { quote } from '#shared/puzzles/quote';
import { SpinOut } from '#shared/puzzles/spinout/spinout';
import { readLines } from './lines.ts';
import { print, runProgram } from './terminal.ts';
import { integer, isInteger } from './values.ts';

const LAST_DISK = SpinOut.SIZE - 1;

const HELP = `Usage: SpinOut -i [state]          play: type one disk's number, 0 to ${LAST_DISK}, a line; q gives up
       SpinOut [state] [disk ...]  check a sequence of moves

A state is ${SpinOut.SIZE} disks, each / (vertical) or - (horizontal). The start is /////// and the goal -------.
The last disk can always turn; any other only if its right-hand neighbour is vertical and all beyond are not.`;

async function play([state, extra]: string[]): Promise<void> {
  const puzzle = new SpinOut(state);
  if (extra !== undefined) {
    throw new RangeError(`${quote(extra)} is an argument too many: -i reads its moves from standard input.`);
  }
  await print(puzzle.toString());
  if (puzzle.isSolved()) return;

  for await (const { text } of readLines()) {
    if (!isInteger(text)) return;
    const disk = Number(text);
    if (!isIntegerIn(disk, 0, LAST_DISK) || !puzzle.isLegalMove(disk)) {
      await print('illegal move');
      continue;
    }
    puzzle.makeMove(disk);
    await print(puzzle.toString());
    if (puzzle.isSolved()) return print(`${puzzle.totalMoves()} moves`);
  }
}

function check(args: string[]): string {
  const state = /^[+-]?\d/.test(args[0]?.trim() ?? '') ? undefined : args[0];
  const puzzle = new SpinOut(state);
  const disks = args.slice(state === undefined ? 0 : 1).map(integer('A disk', 0, LAST_DISK));

  for (const [index, disk] of disks.entries()) {
    if (!puzzle.isLegalMove(disk))
      return `SpinOut: illegal move ${disk} in position ${index + 1} for ${puzzle}`;
    puzzle.makeMove(disk);
  }
  return puzzle.isSolved() ? 'SOLVED' : puzzle.toString();
}

await runProgram('SpinOut', async () => {
  const args = process.argv.slice(2);
  if (args[0] === '--help') return print(HELP);
  return args[0] === '-i' ? play(args.slice(1)) : print(check(args));
});
