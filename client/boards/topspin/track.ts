import type { Point } from '../toy.ts';

/** From one token's centre to the next, in the turntable. */
export const PITCH = 100;
/** A token beside the turntable stands clear of its rim. */
const LEAST_GAP_AT_RIM = 122;
/** From the groove's middle to the case's edge. */
export const CASE_REACH = 72;
export const TURNTABLE_RIM = 12;
const MARGIN = 6;
const SHADOW = 14;

/** An oval groove with the turntable on its upper straight. Slots count clockwise from the turntable's left end. */
export interface Track {
  readonly width: number;
  readonly height: number;
  /** The turntable's centre. */
  readonly hub: Point;
  readonly turntableRadius: number;
  /** Half the length of a straight. */
  readonly straight: number;
  readonly bendRadius: number;
  /** A slot may be fractional, negative or past the last. */
  pointAt(slot: number): Point;
}

export function modulo(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** Of the ovals that hold the tokens, from long to round, the one that shows them largest in a box of this shape. */
export function trackFor(size: number, spinSize: number, shape: number): Track {
  const leastBend = Math.max(90, (spinSize * PITCH) / 4 + 34);
  const tracks = [1, 1.15, 1.3, 1.45, 1.6, 1.8, 2, 2.3, 2.6].map((roundness) =>
    ovalTrack(size, spinSize, leastBend * roundness),
  );
  const boxHeight = (track: Track): number => Math.max(track.width / shape, track.height);
  // A rounder oval has to earn its place, or the slightest gain would cost the toy its look.
  return tracks.reduce((best, track) => (boxHeight(track) < 0.96 * boxHeight(best) ? track : best));
}

function ovalTrack(size: number, spinSize: number, bendRadius: number): Track {
  const inside = (spinSize - 1) * PITCH;
  const outerGaps = size - spinSize - 1;
  const needed = inside + 2 * LEAST_GAP_AT_RIM + outerGaps * PITCH;
  const bend = Math.PI * bendRadius;
  const straight = Math.max(inside / 2 + 30, (needed - 2 * bend) / 4);
  const lap = 4 * straight + 2 * bend;
  const rimGap = Math.max(LEAST_GAP_AT_RIM, (lap - inside) / (outerGaps + 2));
  const outerGap = (lap - inside - 2 * rimGap) / Math.max(1, outerGaps);
  const turntableRadius = (spinSize * PITCH) / 2 + 8;
  const hub = { x: straight + bendRadius + CASE_REACH + MARGIN, y: turntableRadius + TURNTABLE_RIM + MARGIN };

  /** How far clockwise of the hub a slot lies, along the groove. */
  function distanceTo(slot: number): number {
    if (slot < spinSize) return slot * PITCH - inside / 2;
    return slot < size ? inside / 2 + rimGap + (slot - spinSize) * outerGap : lap - inside / 2;
  }

  function pointAlong(distance: number): Point {
    const fromCorner = modulo(distance + straight, lap);
    // The lower straight and the left bend are the upper straight and the right bend, turned over.
    const side = fromCorner < lap / 2 ? 1 : -1;
    const along = fromCorner % (lap / 2);
    const angle = Math.max(0, along - 2 * straight) / bendRadius;
    const x = Math.min(along, 2 * straight) - straight + bendRadius * Math.sin(angle);
    return { x: hub.x + side * x, y: hub.y + bendRadius * (1 - side * Math.cos(angle)) };
  }

  return {
    width: 2 * hub.x,
    height: hub.y + 2 * bendRadius + CASE_REACH + SHADOW + MARGIN,
    hub,
    turntableRadius,
    straight,
    bendRadius,
    pointAt(slot): Point {
      const wrapped = modulo(slot, size);
      const before = distanceTo(Math.floor(wrapped));
      return pointAlong(before + (wrapped % 1) * (distanceTo(Math.floor(wrapped) + 1) - before));
    },
  };
}

/** How many slots clockwise a stroke goes, judged by the stretch of track nearest to it. */
export function slotsAlong(track: Track, size: number, from: Point, to: Point): number {
  const away = (slot: number): number => distance(track.pointAt(slot), from);
  const samples = Array.from({ length: 4 * size }, (_, i) => i / 4);
  const nearest = samples.reduce((best, slot) => (away(slot) < away(best) ? slot : best));
  const [behind, ahead] = [track.pointAt(nearest - 0.25), track.pointAt(nearest + 0.25)];
  const forward = (to.x - from.x) * (ahead.x - behind.x) + (to.y - from.y) * (ahead.y - behind.y);
  return forward / (2 * distance(behind, ahead) ** 2);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
