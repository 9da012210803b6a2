import { checkIsList, type Position } from '../puzzle.ts';
import { quote } from '../quote.ts';

export const HORIZONTAL = 0;
export const VERTICAL = 1;

export function checkDisks(disks: Position): void {
  checkIsList(disks);
  for (const disk of disks) {
    if (disk !== HORIZONTAL && disk !== VERTICAL) {
      throw new RangeError(`A disk is 1 (vertical) or 0 (horizontal), not ${quote(disk)}.`);
    }
  }
}

/** The disks that keep disk `i` from turning: it needs a vertical neighbour, and none beyond that. */
export function blockersOf(disks: Position, i: number): number[] {
  const blockers: number[] = [];
  for (let other = i + 1; other < disks.length; other++) {
    if (disks[other] !== (other === i + 1 ? VERTICAL : HORIZONTAL)) blockers.push(other);
  }
  return blockers;
}

/** The states form one path, and a state is the Gray code of its distance from the goal. */
export function distanceOf(disks: Position): number {
  return disks.reduce((distance, disk) => 2 * distance + (disk ^ (distance % 2)), 0);
}

/** The inverse of `distanceOf`, for up to 31 disks. */
export function disksAt(distance: number, size: number): number[] {
  const gray = distance ^ (distance >> 1);
  return Array.from({ length: size }, (_, disk) => (gray >> (size - 1 - disk)) & 1);
}

export function parseDisks(text: string): number[] {
  return Array.from(text, (sign) => {
    if (sign === '/') return VERTICAL;
    if (sign === '-') return HORIZONTAL;
    throw new RangeError(`${quote(text)} holds ${quote(sign)}, but a disk is / or -.`);
  });
}

export function formatDisks(disks: Position): string {
  return disks.map((disk) => (disk === VERTICAL ? '/' : '-')).join('');
}
