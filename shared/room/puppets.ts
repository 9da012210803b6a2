import type { TimedMove } from '../puzzles/puzzle.ts';
import type { Alarm } from './alarms.ts';
import { decideMove, runOf } from './decide-move.ts';
import { dropOut } from './decide-race.ts';
import type { Ports, Secrets } from './ports.ts';
import { Refusal } from './refusal.ts';
import type { Millis, PlayerId, Race, Racer, Room } from './state.ts';
import { MOST_ALLOWANCE_MS } from './timing.ts';

interface Script {
  /** The number of its first move, which is not 0 for a bot that plans afresh after a recovery. */
  readonly first: number;
  readonly delayMs: number;
  readonly moves: readonly TimedMove[];
}

/** Plays the bots' and the ghost's moves for one race, through the same rules as anyone's. */
export class Puppets {
  readonly #scripts = new Map<PlayerId, Script>();

  constructor(race: Race, secrets: Secrets, ports: Pick<Ports, 'clock' | 'planBot'>, onPlanned: () => void) {
    for (const { id, bot, status, position, moves: first } of race.racers) {
      const from = position ?? secrets.next;
      if (!bot || status !== 'racing' || !from) continue;
      if (bot === 'ghost') {
        this.#scripts.set(id, { first: 0, delayMs: 0, moves: secrets.ghost ?? [] });
        continue;
      }
      void ports
        .planBot(race.settings, from, bot)
        // With no plan, the bot gives up.
        .catch(() => [])
        .then((moves) => {
          this.#scripts.set(id, { first, delayMs: Math.max(0, ports.clock.now() - race.startsAt), moves });
          onPlanned();
        });
    }
  }

  alarmsOf(room: Room): Alarm[] {
    const { race } = room;
    if (!race || room.phase !== 'racing') return [];
    return race.racers.flatMap((racer): Alarm[] => {
      const script = this.#scripts.get(racer.id);
      return script && racer.status === 'racing' ? [nextMove(room, race.startsAt, racer, script)] : [];
    });
  }
}

function nextMove(room: Room, startsAt: Millis, { id, moves }: Racer, script: Script): Alarm {
  const next = script.moves[moves - script.first];
  if (!next) return { at: startsAt, ring: () => dropOut(room, id) };
  const atMs = Math.round(next.atMs + script.delayMs);
  return {
    at: startsAt + atMs,
    ring({ now }) {
      try {
        return decideMove(runOf(room, id), { move: next.move, atMs }, MOST_ALLOWANCE_MS, now);
      } catch (error) {
        if (error instanceof Refusal) return dropOut(room, id);
        throw error;
      }
    },
  };
}
