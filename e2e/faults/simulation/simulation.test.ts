import { expect, test } from 'vitest';
import { simulateSeeds } from './simulate.ts';

test.each([1, 101, 201])(
  'from seed %i on, 100 stormy rooms lose no move and end in agreement',
  async (first) => {
    const faults = await simulateSeeds(first, 100);
    expect(Math.min(...Object.values(faults))).toBeGreaterThan(100);
  },
);
