import { onTestFinished, vi } from 'vitest';
import { PUZZLES, type PuzzleName } from '../catalogue.ts';

/** Until the test ends, this puzzle stands in for one that has no solver. */
export function pretendNoSolver(name: PuzzleName): void {
  const spy = vi.spyOn(PUZZLES[name], 'hasSolver', 'get').mockReturnValue(false);
  onTestFinished(() => spy.mockRestore());
}
