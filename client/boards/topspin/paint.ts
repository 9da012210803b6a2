import type { Position, Puzzle } from '#shared/puzzles/puzzle';
import { isFollowedInOrder } from '#shared/puzzles/topspin/ring';
import {
  chevron,
  disc,
  hop,
  line,
  NUMERALS,
  type Pen,
  PLASTIC,
  paintCase,
  placed,
  stroke,
  TURN,
} from '../paint.ts';
import type { Drawing, Point, Scene } from '../toy.ts';
import { CASE_REACH, distance, modulo, PITCH, type Track, TURNTABLE_RIM } from './track.ts';

const TOKEN_RADIUS = 43;
const GROOVE_WIDTH = 108;
/** Tokens in order share a pod, like peas. */
const POD_WIDTH = 98;

export function ringPainter(puzzle: Puzzle, track: Track): Drawing['paint'] {
  const { size, spinSize = 0 } = puzzle.dimensions;
  const { hub } = track;
  const outline = oval(track, CASE_REACH);
  outline.moveTo(hub.x, hub.y);
  outline.arc(hub.x, hub.y, track.turntableRadius + TURNTABLE_RIM, 0, TURN);
  const groove = oval(track, 0);

  return (pen, scene) => {
    const { position, travel } = scene;
    const ring = position ?? puzzle.goal;
    const from = scene.from ?? ring;
    const spinning = travel < 1 && String(puzzle.play(from, 'S')) === String(ring);
    const angle = spinning ? (travel - 1) * Math.PI : 0;
    const slots = ring.map((token, slot) => {
      const behind = spinning ? 0 : modulo(from.indexOf(token) - slot + size / 2, size) - size / 2;
      return slot + behind * (1 - travel) + scene.pulled;
    });

    paintCase(pen, outline, scene);
    pen.lineWidth = GROOVE_WIDTH;
    pen.strokeStyle = PLASTIC.ink;
    pen.stroke(groove);
    paintSignposts(pen, track, spinSize, size);
    paintTurntable(pen, track, angle, scene);
    if (position) paintPods(pen, track, slots, lastingPairs(position, travel < 1 ? from : position));

    pen.font = `700 ${size < 10 ? 56 : 50}px ${NUMERALS}`;
    for (const [slot, token] of ring.entries()) {
      const place = track.pointAt(slots[slot] as number);
      const at = spinning && slot < spinSize ? turned(place, hub, angle) : place;
      if (position) paintToken(pen, at.x, at.y - 22 * hop(scene, token / size), token, size);
      else paintFace(pen, at.x, at.y, PLASTIC.blank, PLASTIC.blankEdge, '?');
    }
  };
}

function oval({ hub, straight, bendRadius }: Track, reach: number): Path2D {
  const path = new Path2D();
  const radius = bendRadius + reach;
  path.roundRect(hub.x - straight - radius, hub.y - reach, 2 * (straight + radius), 2 * radius, radius);
  return path;
}

function turned({ x, y }: Point, hub: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return {
    x: hub.x + (x - hub.x) * cos - (y - hub.y) * sin,
    y: hub.y + (x - hub.x) * sin + (y - hub.y) * cos,
  };
}

/** Where the groove shows between tokens, it says which way to count. */
function paintSignposts(pen: Pen, track: Track, spinSize: number, size: number): void {
  for (let slot = spinSize; slot < size - 1; slot++) {
    const [here, next] = [track.pointAt(slot), track.pointAt(slot + 1)];
    if (distance(here, next) < 1.3 * PITCH) return;
    chevron(
      pen,
      track.pointAt(slot + 0.5),
      Math.atan2(next.y - here.y, next.x - here.x),
      12,
      PLASTIC.blankEdge,
    );
  }
}

function paintTurntable(
  pen: Pen,
  { hub, turntableRadius: radius }: Track,
  angle: number,
  { hint }: Scene,
): void {
  disc(pen, hub.x, hub.y + 5, radius, hint === 'S' ? PLASTIC.mintEdge : PLASTIC.sunEdge);
  disc(pen, hub.x, hub.y - 2, radius - 1, hint === 'S' ? PLASTIC.mint : PLASTIC.sun);
  const shifting = hint === 'L' || hint === 'R';
  placed(pen, hub, angle, () => {
    pen.fillStyle = PLASTIC.ink;
    const edge = Math.asin(GROOVE_WIDTH / 2 / radius);
    pen.beginPath();
    pen.arc(0, 0, radius + 1, -edge, edge);
    pen.arc(0, 0, radius + 1, Math.PI - edge, Math.PI + edge);
    pen.fill();
    for (let half = 0; half < 2; half++) {
      if (shifting && half === 0) paintShiftArrow(pen, radius, hint === 'L' ? -1 : 1);
      else paintTurnArrow(pen, radius, hint === 'S' ? PLASTIC.ink : PLASTIC.sunEdge);
      pen.rotate(Math.PI);
    }
  });
}

function paintTurnArrow(pen: Pen, radius: number, colour: string): void {
  const reach = 0.62 * radius + 14;
  const sweep = 0.5;
  const size = radius / 13;
  pen.beginPath();
  pen.arc(0, 0, reach, -TURN / 4 - sweep, -TURN / 4 + sweep);
  stroke(pen, size * 0.7, colour);
  chevron(pen, { x: reach * Math.sin(sweep), y: -reach * Math.cos(sweep) }, sweep, size, colour);
}

function paintShiftArrow(pen: Pen, radius: number, way: number): void {
  const y = -(radius + GROOVE_WIDTH / 2) / 2;
  for (const step of [-1, 0, 1]) {
    chevron(pen, { x: (step * radius) / 4, y }, way < 0 ? Math.PI : 0, radius / 8, PLASTIC.ink);
  }
}

/** The slots whose token is followed in order, both now and in the ring that the tokens come from. */
function lastingPairs(ring: Position, from: Position): number[] {
  return [...ring.keys()].filter(
    (slot) => isFollowedInOrder(ring, slot) && isFollowedInOrder(from, from.indexOf(ring[slot] as number)),
  );
}

function paintPods(pen: Pen, track: Track, slots: number[], pairs: number[]): void {
  for (const slot of pairs) {
    const points = [0, 1, 2, 3, 4, 5, 6].map((sixth) => track.pointAt((slots[slot] as number) + sixth / 6));
    line(pen, points, POD_WIDTH, PLASTIC.cream);
  }
}

function paintToken(pen: Pen, x: number, y: number, token: number, size: number): void {
  const hue = Math.round(20 + (310 * (token - 1)) / (size - 1));
  paintFace(pen, x, y, `oklch(.81 .15 ${hue})`, `oklch(.6 .15 ${hue})`, String(token));
}

function paintFace(pen: Pen, x: number, y: number, colour: string, edge: string, text: string): void {
  disc(pen, x, y, TOKEN_RADIUS, edge);
  disc(pen, x, y - 2.5, TOKEN_RADIUS - 3, colour);
  pen.fillStyle = PLASTIC.ink;
  pen.fillText(text, x, y + 15);
}
