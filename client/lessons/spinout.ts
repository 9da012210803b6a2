import type { Step } from './step.ts';

const variant = { puzzle: 'spinout', size: 4 } as const;

export const spinOutLesson: readonly Step[] = [
  {
    title: 'The last disk is free',
    text: 'The goal is to lay every disk flat. The last disk can always turn: tap it, or press its number.',
    variant,
    start: '---/',
    way: '3',
    guided: true,
    praise: 'Solved! The other disks lock each other, though.',
  },
  {
    title: 'Unlock a disk',
    text: 'Any other disk turns only when its right-hand neighbour stands and all beyond that lie flat. Try disk 2 now, and see what blocks it. Then stand disk 3 up, turn disk 2, and finish.',
    variant,
    start: '--/-',
    way: '3 2 3',
    guided: false,
    praise: 'To lay one disk down, you often have to stand another up.',
  },
  {
    title: 'Never turn back',
    text: 'At most two disks can turn, and one of them undoes your last move. So only the first move is a choice: if an odd number of disks stand, begin with the last disk, else with the other one.',
    variant,
    start: '////',
    way: '2 3 0 3 2 3 1 3 2 3',
    guided: false,
    praise: 'Every second move is the last disk. Find that rhythm, and you will be fast.',
  },
];
