export { isSolvable, scramble, type Variant } from './puzzles/catalogue.ts';
export type { Move } from './puzzles/puzzle.ts';
export { SpinOut } from './puzzles/spinout/spinout.ts';
export { CDLL } from './puzzles/topspin/cdll.ts';
export { TopSpin, type TopSpinADT } from './puzzles/topspin/topspin.ts';
export { type SolveOptions, type SolveResult, solve } from './solver/solve.ts';
