import { onTestFinished, vi } from 'vitest';
import { solve } from '#shared/index';
import { newSettings } from '#shared/room/settings';
import { arrive, inPhase } from '../../testing/table.ts';

/** Calls the API as the bearer of `token`. Resolves with the answer, or with its status and error. */
export function callerOf(url, token?) {
  return async (route, body?) => {
    const [method, path] = route.includes(' ') ? route.split(' ') : ['GET', route];
    const headers = {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const response = await fetch(`${url}/api${path}`, { method, headers, body: JSON.stringify(body) });
    const answer = await response.json();
    return response.ok ? answer : { status: response.status, ...answer.error };
  };
}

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

export const EASY = { puzzle: 'topspin', size: 8, spinSize: 4, difficulty: 1 } as const;

/** Practice as a device sends it: one spin after `timeMs`, or with null a shift and no solve. */
export function offlineRun(id, timeMs, change = {}, racerChange = {}) {
  const played =
    timeMs === null
      ? { status: 'out', moves: [{ move: 'L', atMs: 5 }] }
      : { status: 'solved', moves: [{ move: 'S', atMs: timeMs }] };
  return {
    id,
    settings: newSettings(EASY),
    scramble: [4, 3, 2, 1, 5, 6, 7, 8],
    racers: [{ id: 'offline', name: 'Red', bot: null, hinted: false, ...played, ...racerChange }],
    ...change,
  };
}
