import { parseArgs } from 'node:util';
import { simulateSeeds } from './simulate.ts';

const { values } = parseArgs({
  options: { first: { type: 'string', default: '1' }, count: { type: 'string', default: '10000' } },
});
const { cuts, reloads, crashes } = await simulateSeeds(Number(values.first), Number(values.count));
console.log(
  `${values.count} seeds passed, through ${cuts} cut connections, ${reloads} reloads and ${crashes} crashes.`,
);
