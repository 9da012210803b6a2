// What an outside TypeScript project may write, and what its compiler must refuse.
import { CDLL, isSolvable, SpinOut, scramble, solve, TopSpin, type TopSpinADT } from 'spinrace';
import { connect } from 'spinrace/client';

export const ring: TopSpinADT = new TopSpin(10, 4);
export const legal: boolean = new SpinOut('------/').isLegalMove(SpinOut.SIZE - 1);
export const item: string = new CDLL<string>().getData(0);

const position: number[] = scramble({ puzzle: 'topspin', size: 10 });
export const solvable: boolean = isSolvable({ puzzle: 'topspin' }, position);
const answer = solve({ puzzle: 'topspin' }, position, { metric: 'spins', budgetMs: 10 });

const player = await connect('http://spinrace.test', { name: 'Red' });
const room = await player.create({ puzzle: 'topspin', scramble: position });
const { race } = await room.until((state) => state.phase === 'racing');
export const place: number | null | undefined = race?.racers[0]?.place;
if (answer.solvable) for (const move of answer.solution) await room.move(move);

// @ts-expect-error: only a solvable position has a solution
answer.solution;
// @ts-expect-error: no such puzzle
scramble({ puzzle: 'cube' });
// @ts-expect-error: no such move
await room.move('X');
// @ts-expect-error: no such phase
await room.until((state) => state.phase === 'over');
