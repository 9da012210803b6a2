import { PUZZLES, puzzleOf } from '#shared/puzzles/catalogue';
import type { Position } from '#shared/puzzles/puzzle';
import { trailOf } from '#shared/solver/trail';
import { h } from '../ui/dom.ts';
import { createStepper, nameOfMove } from './stepper.ts';
import type { Study } from './study.ts';

/** Longer solutions are only stepped through: written out, they would fill the screen. */
const MOST_WRITTEN = 120;

export function solutionSection({ settings, scramble, par: { solution, optimal } }: Study): HTMLElement {
  const trail = trailOf(puzzleOf(settings), scramble, solution);
  const title = optimal ? 'The shortest solution' : 'The best known solution';
  const stepper = createStepper(settings, 'step');
  stepper.update({
    count: trail.length,
    slideAt(index) {
      const hint = solution[index];
      const caption =
        hint === undefined
          ? 'Solved.'
          : `Move ${index + 1} of ${solution.length}: ${nameOfMove(settings, hint)}.`;
      return { position: trail[index] as Position, hint, caption };
    },
  });
  return h(
    'section',
    { class: 'stack tight', 'aria-label': title },
    h('h3', { class: 'study-title' }, title),
    stepper.element,
    solution.length <= MOST_WRITTEN &&
      h('p', { class: 'muted small written-moves' }, PUZZLES[settings.puzzle].formatMoves(solution)),
  );
}
