// Plain spreads and a second `play` would do the same, but together they cost a move nearly a tenth more.
import { puzzleOf } from '../puzzles/catalogue.ts';
import type { Move, Position } from '../puzzles/puzzle.ts';
import type { Settings } from './settings.ts';
import type { Race, Racer, Room } from './state.ts';

let last: { settings: Settings; from: Position; move: Move; to: Position } | undefined;

/** A move is played to decide on it, and straight after to apply it. A room's positions never change. */
export function playOnce(settings: Settings, from: Position, move: Move): Position {
  if (last?.settings !== settings || last.from !== from || last.move !== move)
    last = { settings, from, move, to: puzzleOf(settings).play(from, move) };
  return last.to;
}

// V8 is slow to spread an object that a spread has made, so these name each field.

export function withRace(room: Room, race: Race): Room {
  const { code, occasion, phase, settings, hostId, hostAwaySince, ownerId, players } = room;
  const { spectators, scores, match, removed, chat, muted, unsaved } = room;
  // biome-ignore format: one field a line would hide that this only copies
  return {
    code, occasion, phase, settings, hostId, hostAwaySince, ownerId, players,
    spectators, race, scores, match, removed, chat, muted, unsaved,
  };
}

export function withRacers(race: Race, racers: readonly Racer[]): Race {
  const { id, settings, scramble, startsAt, endsAt, closing, outage } = race;
  return { id, settings, scramble, startsAt, endsAt, closing, racers, outage };
}

export function withMove(racer: Racer, position: Position, remaining: number, lastMoveMs: number): Racer {
  const { id, name, bot, status, timeMs, arrival, place, hinted } = racer;
  const moves = racer.moves + 1;
  return { id, name, bot, position, moves, lastMoveMs, remaining, status, timeMs, arrival, place, hinted };
}
