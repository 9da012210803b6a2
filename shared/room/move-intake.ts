import type { TimedMove } from '../puzzles/puzzle.ts';
import type { Visitor } from './commands.ts';
import { checkPlaysSeat, decideMove, runOf } from './decide-move.ts';
import type { RoomEvent } from './events.ts';
import { MOVE_BURST, MOVES_PER_SECOND } from './limits.ts';
import { refuse } from './refusal.ts';
import { type Millis, type PlayerId, type Room, racerIn } from './state.ts';
import { allowanceFor } from './timing.ts';
import { TokenBucket } from './token-bucket.ts';

/** One move of a batch, as it came in. */
export interface Delivery {
  readonly by: Visitor;
  readonly raceId: string;
  readonly number: number;
  readonly move: TimedMove;
  readonly roundTripMs: number;
}

/** Takes one race's moves from its people: each once, in order, and no faster than the limit. */
export class MoveIntake {
  readonly #paces = new Map<PlayerId, TokenBucket>();

  decide(room: Room, { by, raceId, number, move, roundTripMs }: Delivery, now: Millis): RoomEvent[] {
    checkPlaysSeat(room, by);
    if (room.race && room.race.id !== raceId) refuse('wrong_phase', 'That move belongs to another race.');
    if (number < (racerIn(room, by.id)?.moves ?? 0)) return [];
    const run = runOf(room, by.id);
    if (number > run.racer.moves)
      refuse('unavailable', `Move number ${run.racer.moves} has to arrive first.`);
    if (!this.#paceOf(by.id).take(1, now)) {
      refuse('rate_limited', `Slow down: after ${MOVE_BURST} moves at once, ${MOVES_PER_SECOND} a second.`);
    }
    return decideMove(run, move, allowanceFor(roundTripMs), now);
  }

  #paceOf(id: PlayerId): TokenBucket {
    const known = this.#paces.get(id);
    if (known) return known;
    const pace = new TokenBucket(MOVE_BURST, MOVES_PER_SECOND);
    this.#paces.set(id, pace);
    return pace;
  }
}
