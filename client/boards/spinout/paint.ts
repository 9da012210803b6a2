import type { Position, Puzzle } from '#shared/puzzles/puzzle';
import { blockersOf, VERTICAL } from '#shared/puzzles/spinout/disks';
import { chevron, disc, hop, line, NUMERALS, type Pen, PLASTIC, paintCase, placed, TURN } from '../paint.ts';
import type { Drawing, Scene } from '../toy.ts';

export const PITCH = 100;
/** From the drawing's side to where the first disk's column begins. */
export const END = 34;
export const HEIGHT = 304;
const AXIS = 130;
const MARKS_Y = 34;
const LABELS_Y = 244;
/** Wider than half the pitch, so a disk's nose reaches into its neighbour. */
const RADIUS = 60;
const NOTCH_RADIUS = 65;

export function rowPainter(puzzle: Puzzle, width: number): Drawing['paint'] {
  const outline = new Path2D();
  outline.roundRect(2, 6, width - 4, HEIGHT - 22, 48);
  const shape = diskShape();

  return (pen, scene) => {
    const { position, refused } = scene;
    const disks = position ?? puzzle.goal;
    const free = position && scene.marks && scene.cheer === 0 ? puzzle.legalMoves(position) : [];
    const blockers = refused === undefined ? [] : blockersOf(disks, Number(refused));

    paintCase(pen, outline, scene);
    pen.beginPath();
    pen.roundRect(14, AXIS - 72, width - 28, 144, 36);
    pen.fillStyle = PLASTIC.ink;
    pen.fill();
    pen.font = `700 46px ${NUMERALS}`;
    for (const disk of disks.keys()) {
      const x = END + (disk + 0.5) * PITCH;
      const blocks = blockers.includes(disk);
      if (position) paintDisk(pen, shape, x, disk, position, scene, blocks);
      else paintCover(pen, x);
      paintLabel(pen, x, disk, free.includes(disk), scene);
      if (blocks) paintCross(pen, x);
      else if (scene.hint === disk) chevron(pen, { x, y: MARKS_Y - 2 }, TURN / 4, 18, PLASTIC.mint);
      else if (free.includes(disk)) disc(pen, x, MARKS_Y, 9, PLASTIC.cream);
    }
  };
}

/**
 * A vertical disk: its nose is up, and each other side has a notch for a neighbour to sweep through.
 * Lying down, it puts its nose into the notch of the disk on its left, and so holds that one fast.
 */
function diskShape(): Path2D {
  const halfNotch = Math.acos((PITCH ** 2 + RADIUS ** 2 - NOTCH_RADIUS ** 2) / (2 * PITCH * RADIUS));
  const halfArc = Math.asin((RADIUS * Math.sin(halfNotch)) / NOTCH_RADIUS);
  const path = new Path2D();
  for (const side of [0, TURN / 4, TURN / 2]) {
    const back = side + Math.PI;
    path.arc(
      PITCH * Math.cos(side),
      PITCH * Math.sin(side),
      NOTCH_RADIUS,
      back + halfArc,
      back - halfArc,
      true,
    );
  }
  path.arc(0, 0, RADIUS, Math.PI + halfNotch, -halfNotch);
  path.closePath();
  return path;
}

function paintDisk(
  pen: Pen,
  shape: Path2D,
  x: number,
  disk: number,
  disks: Position,
  scene: Scene,
  blocks: boolean,
): void {
  const now = disks[disk] as number;
  const upright = now + ((scene.from?.[disk] ?? now) - now) * (1 - scene.travel);
  const angle = ((upright - 1) * TURN) / 4 + (scene.refused === disk ? 0.16 * scene.shudder : 0);
  const y = AXIS - 20 * hop(scene, disk / disks.length);
  const [face, edge] = now === VERTICAL ? [PLASTIC.sun, PLASTIC.sunEdge] : [PLASTIC.mint, PLASTIC.mintEdge];
  pen.fillStyle = edge;
  placed(pen, { x, y: y + 4 }, angle, () => pen.fill(shape));
  pen.fillStyle = blocks ? PLASTIC.coral : face;
  placed(pen, { x, y: y - 2 }, angle, () => {
    pen.fill(shape);
    line(
      pen,
      [-38, 14].map((end) => ({ x: 0, y: end })),
      17,
      PLASTIC.ink,
    );
  });
}

function paintCover(pen: Pen, x: number): void {
  disc(pen, x, AXIS + 3, 45, PLASTIC.blankEdge);
  disc(pen, x, AXIS - 2, 44, PLASTIC.blank);
  pen.fillStyle = PLASTIC.ink;
  pen.fillText('?', x, AXIS + 14);
}

function paintLabel(pen: Pen, x: number, disk: number, free: boolean, { cursor }: Scene): void {
  if (free) disc(pen, x, LABELS_Y, 30, PLASTIC.cream);
  pen.fillStyle = free ? PLASTIC.ink : PLASTIC.cream;
  pen.fillText(String(disk), x, LABELS_Y + 16);
  if (cursor !== disk) return;
  chevron(pen, { x: x - 42, y: LABELS_Y }, 0, 11, PLASTIC.sun);
  chevron(pen, { x: x + 42, y: LABELS_Y }, Math.PI, 11, PLASTIC.sun);
}

function paintCross(pen: Pen, x: number): void {
  disc(pen, x, MARKS_Y - 2, 21, PLASTIC.coral);
  for (const slant of [-1, 1]) {
    line(
      pen,
      [-8, 8].map((end) => ({ x: x + end, y: MARKS_Y - 2 + slant * end })),
      6,
      PLASTIC.ink,
    );
  }
}
