// What the pool's threads can be asked, by name.

import type { TimedMove } from '#shared/puzzles/puzzle';
import { planBot as plan } from '#shared/solver/bot';
import { par as findPar } from '#shared/solver/par';
import type { Par } from '#shared/solver/types';

export function planBot(args: Parameters<typeof plan>): TimedMove[] {
  return plan(...args);
}

export function par(args: Parameters<typeof findPar>): Par {
  return findPar(...args);
}
