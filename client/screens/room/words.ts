import { puzzleOf } from '#shared/puzzles/catalogue';
import { countOf } from '#shared/puzzles/words';
import type { Occasion } from '#shared/room/occasions';
import { describeDifficulty, type Settings } from '#shared/room/settings';
import type { Race, Racer } from '#shared/room/state';
import type { Room } from '../../session/types.ts';
import { formatTime } from '../../ui/time.ts';

export function secondsToStart(room: Room, race: Race): number {
  return Math.max(1, Math.ceil((race.startsAt - room.now()) / 1000));
}

export function describeRace(settings: Settings, occasion?: Occasion): string {
  return [
    puzzleOf(settings).title,
    describeScramble(settings, occasion),
    settings.winBy === 'moves' && 'fewest moves wins',
    settings.firstTo && `first to ${settings.firstTo}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A daily's or a ghost's room is given its position, but nobody chose it. */
function describeScramble(settings: Settings, occasion?: Occasion): string {
  if (occasion?.kind === 'daily') return 'daily puzzle';
  return occasion?.kind === 'ghost' ? 'ghost race' : describeDifficulty(settings);
}

/** Of someone who solved it. */
export function describeResult({ timeMs, moves }: Racer): string {
  return `${formatTime(timeMs ?? 0)}, ${countOf(moves, 'move')}`;
}

export function describeProgress(race: Race, racer: Racer): string {
  if (racer.status === 'solved') return describeResult(racer);
  return racer.remaining === null ? '' : puzzleOf(race.settings).describeRemaining(racer.remaining);
}
