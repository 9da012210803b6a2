// Small rooms beside a large one. They have a process of their own, or they would wait for its clients too.
// It measures from one message to the next, answers with the figures, and checks its boards when told to finish.
import { once } from 'node:events';
import { spinrace } from '../contenders/spinrace.ts';
import { Load, RACING, SMALL_ROOM } from './load.ts';

const [url = '', rooms] = process.argv.slice(2);
process.once('disconnect', () => process.exit(1));
const load = new Load();
await load.open(spinrace, url, Number(rooms), SMALL_ROOM);
load.play(RACING);
process.send?.('playing');
while ((await once(process, 'message'))[0] === 'measure')
  process.send?.(await load.measure({ cpuMicros: async () => 0 }, once(process, 'message')));
await load.finish();
process.exit();
