import { countOf } from '../puzzles/words.ts';
import { formatTime } from './format-time.ts';
import type { RaceRecord, RacerRecord } from './record.ts';

/** A finished race in a few words, for a page's heading and a pasted link's preview. */
export function headlineOf(race: RaceRecord): string {
  const winner = race.racers.find(({ place }) => place === 1);
  if (!winner) return 'Nobody solved it';
  return `${winner.name} ${race.racers.length > 1 ? 'won' : 'solved it'} in ${scoreOf(race, winner)}`;
}

export function challengeOf(race: RaceRecord, racer: RacerRecord): string {
  return `Can you beat ${racer.name}’s ${scoreOf(race, racer)}?`;
}

/** Only a person's solve makes a ghost. */
export function canBeRaced({ bot, status }: Pick<RacerRecord, 'bot' | 'status'>): boolean {
  return !bot && status === 'solved';
}

function scoreOf({ settings }: RaceRecord, { timeMs, moves }: RacerRecord): string {
  return settings.winBy === 'moves' ? countOf(moves.length, 'move') : formatTime(timeMs ?? 0);
}
