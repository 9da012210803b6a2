import type { Step } from './step.ts';

const variant = { puzzle: 'topspin', size: 10, spinSize: 4 } as const;

/** The token at the turntable's left end jumps clockwise over four, and no other changes its order. */
export const LEAP = 'S L S R S L S';
/** After a leap, this brings the same token back to the turntable's left end. */
export const FOLLOW = 'L3';

export const topSpinLesson: readonly Step[] = [
  {
    title: 'Shift the ring',
    text: 'The goal is to count up clockwise, wherever the 1 stands. Here 7 6 5 4 runs backwards. Drag the ring, or press the arrows, until those four are in the turntable.',
    variant,
    start: '2 3 7 6 5 4 8 9 10 1',
    way: 'L2',
    guided: true,
    praise: 'A shift changes which tokens are in the turntable, never their order.',
  },
  {
    title: 'Spin the turntable',
    text: 'Tap the turntable, or press Space. It turns over, and its four tokens come out reversed.',
    variant,
    start: '7 6 5 4 8 9 10 1 2 3',
    way: 'S',
    guided: true,
    praise: 'Solved! A white chain joins neighbours that are in order. You know enough to race.',
  },
  {
    title: 'Grow a chain',
    text: 'A spin moves a token at either end by three places, and one in the middle by one. The 4 is four places too far from the 3: spin it one place nearer, then three.',
    variant,
    start: '1 2 3 9 6 10 8 4 7 5',
    way: 'L5 S R2 S',
    guided: true,
    praise: 'Add the 5, the 6 and so on like that, and keep the chain out of your spins.',
  },
  {
    title: 'The last tokens: leap',
    text: 'At the end, any spin breaks the chain. So learn the leap: spin, left, spin, right, spin, left, spin. The token at the left end jumps over four, and the rest keep their order. Leap the 10.',
    variant,
    start: '10 6 7 8 9 1 2 3 4 5',
    way: LEAP,
    guided: true,
    praise: 'The chain broke and mended itself. Swap left and right to leap the right end backwards.',
  },
  {
    title: 'The last two: leap round',
    text: 'Only 9 and 10 are swapped. Leap the 9, bring it back to the left end, and leap again. It goes round the ring and lands one place earlier.',
    variant,
    start: '9 1 2 3 4 5 6 7 8 10',
    way: `${LEAP} ${FOLLOW} ${LEAP}`,
    guided: true,
    praise:
      'Swaps finish any ring. With 14 tokens take three leaps. With 20, leap the higher number five times.',
  },
];
