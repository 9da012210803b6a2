import { onTestFinished, vi } from 'vitest';
import { solve } from '#shared/index';
import { arrive, inPhase } from '../../testing/table.ts';
import { callerOf } from './api.ts';

/** A connected player who can also call the API, and connect again. */
export async function member(url, name, options = {}) {
  const player = await arrive(url, name, options);
  const { token } = player;
  return Object.assign(player, { call: callerOf(url, token), again: () => arrive(url, name, { token }) });
}

export async function begin(player, wish) {
  const room = await player.open(wish);
  await room.start();
  await inPhase(room, 'racing');
  return room;
}

/** Solves the board from where it stands, and resolves with the finished race. */
export async function finish(room) {
  const { settings, racers } = room.state.race;
  const { position } = racers.find(({ bot }) => !bot);
  await Promise.all(solve(settings, position).solution.map((move) => room.move(move)));
  return (await inPhase(room, 'results')).race;
}

/** Moves the calendar for this test. Timers are left alone, but open connections take it for a lost heartbeat. */
export function setDate(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time), shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}
