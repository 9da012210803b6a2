import { expect, test } from 'vitest';
import { arrive, inPhase, raceOfTwo, racerCalled, serve } from './testing/table.ts';

test('two friends race while a third watches', async () => {
  const { url } = await serve();
  const { red, blue } = await raceOfTwo(url);
  const watching = await (await arrive(url, 'Green')).watch(red.code.toLowerCase());

  await Promise.all([blue.move('L'), blue.move('R')]);
  await red.move('S');
  await blue.move('S');

  const results = await inPhase(watching, 'results');
  expect(racerCalled(results, 'Red')).toMatchObject({ status: 'solved', place: 1, moves: 1 });
  expect(racerCalled(results, 'Blue')).toMatchObject({ status: 'solved', place: 2, moves: 3 });
  const race = await (await fetch(`${url}/api/races/${results.race.id}`)).json();
  expect(race.racers[1].moves.map(({ move }) => move)).toEqual(['L', 'R', 'S']);
  expect(await (await fetch(`${url}/api/rooms/${red.code}`)).json()).toEqual(results);
});
