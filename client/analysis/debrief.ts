import { canBeRaced } from '#shared/room/headlines';
import type { RaceRecord } from '#shared/room/record';
import type { PlayerId, Race, Room } from '#shared/room/state';
import { h } from '../ui/dom.ts';
import { icon } from '../ui/icons.ts';
import { createAnalysis } from './analysis.ts';
import { challengeButton, fetchRace } from './links.ts';

/** What follows a room's results. A race that ended on this device has no address to link to. */
export function debrief(
  { occasion }: Room,
  race: Race,
  me: PlayerId,
  local: RaceRecord | undefined,
): HTMLElement {
  const analysis = createAnalysis(race.settings, () => local ?? fetchRace(race.id), { viewerId: me });
  const links = h(
    'div',
    { class: 'row center' },
    // In a new tab, so that nobody gives up their seat to watch it.
    h('a', { class: 'button', href: `/race/${race.id}`, target: '_blank' }, icon('play'), 'Watch the replay'),
    // A ghost race offers this link already, as the time to send back.
    occasion.kind !== 'ghost' &&
      race.racers.some((racer) => racer.id === me && canBeRaced(racer)) &&
      challengeButton('Beat my time', race.id, me),
  );
  return h('div', { class: 'stack' }, !local && links, analysis?.element);
}
