import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLines } from './lines.ts';

test('lines and their numbers do not depend on the line ends or on where the chunks break', async () => {
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r');
  await fc.assert(
    fc.asyncProperty(lineEnd, fc.nat(30), async (end, cut) => {
      const bytes = Buffer.from(['\ufeff6', '', ' 4 é\t', '5'].join(end));
      const input = Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)], { objectMode: false });
      expect(await Readable.from(readLines(input)).toArray()).toEqual([
        { text: '6', number: 1 },
        { text: '4 é', number: 3 },
        { text: '5', number: 4 },
      ]);
    }),
  );
});
