import { expect, test } from 'vitest';
import { run } from './testing/programs.ts';

const scramble = (args) => run('spinrace', ['scramble', ...args.split(' ')]);

test('the classic toys are the default', async () => {
  expect((await scramble('topspin')).stdout).toMatch(/^(\d+ ){19}\d+\n$/);
  expect((await scramble('SpinOut --count 2')).stdout).toMatch(/^([/-]{7}\n){2}$/);
});

test('a seed prints the same positions again, and another seed others', async () => {
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map((seed) => scramble(`topspin --size 9 --count 5 --seed ${seed}`)),
  );
  expect(again).toEqual(first);
  expect(other.stdout).not.toBe(first.stdout);
});

test('rings of 3 spins are solved in 3 spins and no fewer', async () => {
  const rings = await scramble('topspin --size 9 --spin-size 5 --spins 3 --count 20 --seed 1');
  const { stdout } = await run('spinrace', 'solve - --spin-size 5 --metric spins'.split(' '), rings.stdout);
  expect(stdout.match(/\(3 spins, the fewest;/g)).toHaveLength(20);
});

test.each([
  ['cube', 'must be topspin'],
  ['topspin --size 0', '--size'],
  ['topspin --size 6 --spin-size 7', 'from 1 to 6, not 7'],
  ['topspin --size 10 --spins 9', '--spins must be from 1 to 5'],
  ['topspin --size 40 --spins 3', '6 to 30 tokens'],
  ['spinout --spins 3', 'no --spins'],
  ['spinout --spin-size 3', 'no turntable'],
])('scramble %s is bad usage', async (args, cause) => {
  expect(await scramble(args)).toEqual({ stdout: '', stderr: expect.stringContaining(cause), status: 2 });
});
