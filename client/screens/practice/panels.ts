import { averageOf, type Result } from '#shared/records/averages';
import { courseOf } from '#shared/records/course';
import { button } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { h, setText } from '../../ui/dom.ts';
import { formatTime } from '../../ui/time.ts';
import { compose, type Part, whenChanged } from '../room/context.ts';
import { planForm } from './plan.ts';
import type { Time, Times } from './times.ts';

const AVERAGED = 5;

function formatResult(result: Result | null): string {
  if (result === null) return '–';
  return result === 'dnf' ? 'DNF' : formatTime(result);
}

/** The live average. With `listed`, also the times that it is made of. */
export function average(times: Times, listed: boolean): Part {
  const figure = h('b', { class: 'numeric' });
  const list = h('ol', { class: 'practice-times plain-list numeric', 'aria-label': 'Your last five times' });
  const show = whenChanged((all: readonly Time[]) => {
    const results = all.slice(-AVERAGED).map(({ result }) => result);
    setText(figure, formatResult(averageOf(AVERAGED, results)));
    list.replaceChildren(
      ...Array.from({ length: AVERAGED }, (_, i) => h('li', {}, formatResult(results[i] ?? null))),
    );
  });
  const headline = h('p', { class: 'practice-average' }, h('span', {}, 'Average of 5'), ' ', figure);
  return {
    element: listed ? h('div', { class: 'stack tight' }, headline, list) : headline,
    update: ({ settings }) => show(times.on(courseOf(settings))),
  };
}

/** Beside the clock. `applyPlan` is called when the settings close. */
export function toolbar(times: Times, next: () => void, applyPlan: () => void): Part {
  function openPlan(): void {
    const done = button('Done', () => dialog.close(), { look: 'primary' });
    const dialog = openDialog('What to practise', planForm(), done);
    dialog.addEventListener('close', applyPlan);
  }
  const skip = button('Next', next, { look: 'small' });
  skip.ariaLabel = 'Next scramble';
  return compose(
    'div',
    'practice-bar',
    average(times, false),
    button('Puzzle', openPlan, { look: 'small' }),
    skip,
  );
}

/** Beside the results. */
export function sidebar(times: Times): Part {
  return compose(
    'div',
    'stack',
    compose('div', 'card stack tight', average(times, true), h('a', { href: '/record' }, 'Your record')),
    h('section', { class: 'card stack' }, h('h2', {}, 'What to practise'), planForm()),
  );
}
