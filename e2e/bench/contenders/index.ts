import { colyseus } from './colyseus.ts';
import { bareWs, plainSocketIo } from './relays.ts';
import { spinrace } from './spinrace.ts';

export const CONTENDERS = [spinrace, colyseus, plainSocketIo, bareWs];
