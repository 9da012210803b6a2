import { type PuzzleName, puzzleOf, type Variant } from '#shared/puzzles/catalogue';
import { spinOutToy } from './spinout/toy.ts';
import { topSpinToy } from './topspin/toy.ts';
import type { Toy, ToyMaker } from './toy.ts';

const TOYS: Record<PuzzleName, ToyMaker> = {
  topspin: topSpinToy,
  spinout: spinOutToy,
};

export function toyOf(variant: Variant): Toy {
  return TOYS[variant.puzzle](puzzleOf(variant));
}
