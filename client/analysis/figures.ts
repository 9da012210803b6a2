import { h } from '../ui/dom.ts';
import { formatTime } from '../ui/time.ts';
import { formatOverPar, groundLost, paceOf } from './statistics.ts';
import type { StudiedRacer, Study } from './study.ts';

const NONE = '–';

/** A row of statistics for each racer. */
export function figuresTable(study: Study, viewerId: string | undefined): HTMLElement {
  const headings = ['Moves', 'Moves a second', 'First move', 'Longest pause'];
  if (study.exact) headings.push('Lost ground');
  const row = (racer: StudiedRacer): HTMLElement =>
    h(
      'tr',
      { class: racer.id === viewerId ? 'mine' : null },
      h('th', { scope: 'row' }, h('bdi', {}, racer.name)),
      ...figuresOf(racer, study).map((figure) => h('td', { class: 'numeric' }, figure)),
    );
  const head = h(
    'tr',
    {},
    h('th', { scope: 'col' }, 'Racer'),
    ...headings.map((heading) => h('th', { scope: 'col', class: 'numeric' }, heading)),
  );
  const table = h(
    'table',
    { class: 'table figures', 'aria-label': 'Statistics' },
    h('thead', {}, head),
    h('tbody', {}, ...study.racers.map(row)),
  );
  return h('div', { class: 'figures-box', tabindex: 0 }, table);
}

function figuresOf({ moves, status, distances }: StudiedRacer, { par, exact }: Study): string[] {
  const { movesPerSecond, firstMoveMs, longestPauseMs } = paceOf(moves);
  const overPar = status === 'solved' ? ` (${formatOverPar(moves.length, par.solution.length)})` : '';
  return [
    `${moves.length}${overPar}`,
    movesPerSecond?.toFixed(1) ?? NONE,
    ...[firstMoveMs, longestPauseMs].map((ms) => (ms === null ? NONE : formatTime(ms))),
    ...(exact ? [String(groundLost(distances))] : []),
  ];
}
