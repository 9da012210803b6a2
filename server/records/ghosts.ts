import { dayGivenAway } from '#shared/records/daily';
import { isErased } from '#shared/records/erasure';
import type { RoomPlan } from '#shared/room/checkpoint';
import { DEFAULT_TIME_LIMIT_MS, LONGEST_NAME } from '#shared/room/limits';
import type { RaceRecord } from '#shared/room/record';
import { refuse } from '#shared/room/refusal';
import type { PlayerId } from '#shared/room/state';
import { cleanText } from '#shared/room/text';
import { newId } from '../rooms/chance.ts';

const SUFFIX = '’s ghost';

/** A room in which `hostId` races a recorded solve, from the same scramble and by the same rules. */
export function planGhostRace(race: RaceRecord, racerId: PlayerId, hostId: PlayerId): RoomPlan {
  const racer = race.racers.find(({ id }) => id === racerId);
  if (!racer || isErased(racerId))
    refuse('not_found', 'That run is not in this race. It may have been erased.');
  if (racer.bot) refuse('bad_request', 'Only a person’s run can be raced as a ghost.');
  if (racer.timeMs === null)
    refuse('bad_request', `${racer.name} did not solve it, so there is no time to beat.`);

  const { puzzle, size, spinSize, marks, winBy, timeLimitMs } = race.settings;
  const { timeMs, moves } = racer;
  return {
    hostId,
    occasion: { kind: 'ghost', raceId: race.id, racerId, timeMs, day: dayGivenAway(race.occasion) },
    settings: {
      puzzle,
      size,
      spinSize,
      scramble: race.scramble,
      marks,
      winBy,
      timeLimitMs: Math.max(timeLimitMs, DEFAULT_TIME_LIMIT_MS),
    },
    ghost: { id: newId(), name: cleanText(racer.name, LONGEST_NAME - SUFFIX.length) + SUFFIX, moves },
  };
}
