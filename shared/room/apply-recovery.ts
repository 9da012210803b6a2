import { scheduled } from './apply-race.ts';
import { OCCASION_RULES } from './occasions.ts';
import type { Millis, Race, Room } from './state.ts';
import { graceEndsAt, RECOVERY_GRACE_MS } from './timing.ts';

/** The server was down between `from` and `to`. Every connection is gone, and the gap is held against nobody. */
export function afterOutage(room: Room, from: Millis, to: Millis): Room {
  const extended = (awaySince: Millis | null): Millis => (awaySince === null ? to : awaySince + to - from);
  return {
    ...room,
    hostAwaySince: extended(room.hostAwaySince),
    players: room.players.map((player) =>
      player.bot ? player : { ...player, connected: false, awaySince: extended(player.awaySince) },
    ),
    spectators: 0,
    race: room.race && raceAfterOutage(room, room.race, from, to),
    unsaved: false,
  };
}

function raceAfterOutage(room: Room, race: Race, from: Millis, to: Millis): Race {
  if (room.phase === 'countdown') {
    return { ...race, ...scheduled(race.settings, to + OCCASION_RULES[room.occasion.kind].countdownMs) };
  }
  if (room.phase !== 'racing') return race;
  // Racers may not have been back since the last outage, if this one followed on its heels.
  const since = race.outage && from < graceEndsAt(race) ? race.outage.from : from;
  return {
    ...race,
    endsAt: Math.max(race.endsAt + to - from, to + RECOVERY_GRACE_MS),
    outage: { from: since, to },
  };
}
