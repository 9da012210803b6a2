import { puzzleOf } from '../puzzles/catalogue.ts';
import type { Position } from '../puzzles/puzzle.ts';
import type { RaceEvent } from './events.ts';
import { playOnce, withMove, withRacers } from './quick-move.ts';
import type { Settings } from './settings.ts';
import type { Millis, Race, Racer } from './state.ts';

export function newRace(
  id: string,
  settings: Settings,
  entrants: readonly Pick<Racer, 'id' | 'name' | 'bot'>[],
  startsAt: Millis,
): Race {
  const racers = entrants.map(
    ({ id, name, bot }): Racer => ({
      id,
      name,
      bot,
      position: null,
      moves: 0,
      lastMoveMs: 0,
      remaining: null,
      status: 'racing',
      timeMs: null,
      arrival: null,
      place: null,
      hinted: false,
    }),
  );
  return {
    id,
    settings,
    scramble: null,
    ...scheduled(settings, startsAt),
    closing: false,
    racers,
    outage: null,
  };
}

export function scheduled(settings: Settings, startsAt: Millis): Pick<Race, 'startsAt' | 'endsAt'> {
  return { startsAt, endsAt: startsAt + settings.timeLimitMs };
}

/** The part of `apply` that concerns the race alone. A replay folds these too. */
export function applyToRace(race: Race, event: RaceEvent): Race {
  if (event.type === 'raceStarted') {
    const remaining = puzzleOf(race.settings).remaining(event.scramble);
    const racers = race.racers.map((racer) => ({ ...racer, position: event.scramble, remaining }));
    return { ...race, ...scheduled(race.settings, event.at), scramble: event.scramble, racers };
  }
  if (event.type === 'closingClockStarted') return { ...race, closing: true, endsAt: event.endsAt };
  const racer = race.racers[event.racer] as Racer;
  return withRacers(race, race.racers.with(event.racer, applyToRacer(race, racer, event)));
}

function applyToRacer(race: Race, racer: Racer, event: Extract<RaceEvent, { racer: number }>): Racer {
  switch (event.type) {
    case 'moved': {
      const position = playOnce(race.settings, racer.position as Position, event.move);
      const remaining = puzzleOf(race.settings).remaining(position, racer.remaining as number);
      return withMove(racer, position, remaining, event.atMs);
    }
    case 'solved': {
      const arrival = 1 + race.racers.filter(({ status }) => status === 'solved').length;
      return { ...racer, status: 'solved', timeMs: racer.lastMoveMs, arrival };
    }
    case 'placed':
      return { ...racer, place: event.place };
    case 'droppedOut':
      return { ...racer, status: 'out' };
    case 'hinted':
      return { ...racer, hinted: true };
  }
}
