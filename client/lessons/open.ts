import type { PuzzleName } from '#shared/puzzles/catalogue';
import { toast } from '../ui/announce.ts';

/** Fetches the lessons when one is first asked for. */
export function learn(puzzle: PuzzleName): void {
  import('./lesson.ts').then(
    ({ openLesson }) => openLesson(puzzle),
    () => toast('The lesson did not load. Check your connection and reload the page.', 'error'),
  );
}
