import { puzzleOf } from '../puzzles/catalogue.ts';
import type { Move, Position, TimedMove } from '../puzzles/puzzle.ts';
import type { RoomEvent } from './events.ts';
import { CLOSING_CLOCK_MS, MOST_MOVES_IN_RACE } from './limits.ts';
import { playOnce } from './quick-move.ts';
import { refuse } from './refusal.ts';
import { type Millis, type PlayerId, playerIn, type Race, type Racer, type Room, type Tab } from './state.ts';
import { earliestFinish, timeOfMove } from './timing.ts';

export interface Run {
  readonly race: Race;
  readonly racer: Racer;
  readonly index: number;
}

export function checkPlaysSeat(room: Room, { id, tab }: Tab): void {
  const player = playerIn(room, id);
  if (!player) refuse('not_allowed', 'You are watching. Take a seat to play.');
  if (player.tab !== tab)
    refuse('not_allowed', 'Your seat is being played in another tab or on another device.');
}

/** The run of someone who may move now. Refuses anyone else. */
export function runOf(room: Room, id: PlayerId): Run {
  const { race, phase } = room;
  if (phase === 'results') refuse('wrong_phase', 'The race is over.');
  if (!race || phase !== 'racing') refuse('wrong_phase', 'The race has not started.');
  const index = race.racers.findIndex((racer) => racer.id === id);
  const racer =
    race.racers[index] ?? refuse('not_allowed', 'You are watching this race, and can play in the next.');
  if (racer.status === 'solved') refuse('wrong_phase', 'You have already finished.');
  if (racer.status === 'out') refuse('wrong_phase', 'You are out of this race.');
  return { race, racer, index };
}

/** The position after `move`. The client asks this too, before it shows a move. */
export function positionAfter({ race, racer }: Run, move: Move): Position {
  const puzzle = puzzleOf(race.settings);
  const position = racer.position as Position;
  if (puzzle.isSolved(position)) refuse('wrong_phase', 'You have already finished.');
  if (racer.moves >= MOST_MOVES_IN_RACE)
    refuse('not_allowed', `A race allows ${MOST_MOVES_IN_RACE} moves, and you have made them.`);
  const fault = puzzle.whyIllegal(position, move);
  return fault ? refuse('illegal_move', fault) : playOnce(race.settings, position, move);
}

export function decideMove(
  run: Run,
  { move, atMs: claimedMs }: TimedMove,
  allowanceMs: number,
  now: Millis,
): RoomEvent[] {
  const { race, racer, index } = run;
  const atMs = timeOfMove(race, racer, claimedMs, now);
  if (!puzzleOf(race.settings).isSolved(positionAfter(run, move)))
    return [{ type: 'moved', racer: index, move, atMs }];

  const timeMs = Math.max(atMs, earliestFinish(race, allowanceMs, now));
  return [
    { type: 'moved', racer: index, move, atMs: timeMs },
    { type: 'solved', racer: index },
    ...startClosingClock(run, timeMs, now),
  ];
}

function startClosingClock({ race, racer }: Run, timeMs: number, now: Millis): RoomEvent[] {
  const { closingClock, winBy } = race.settings;
  if (!closingClock || winBy === 'moves' || race.closing || racer.bot) return [];
  return [
    { type: 'closingClockStarted', endsAt: Math.min(race.endsAt, now + Math.max(CLOSING_CLOCK_MS, timeMs)) },
  ];
}
