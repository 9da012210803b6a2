import { describe, expect, test } from 'vitest';
import { distance, slotsAlong, TOKEN_RADIUS, trackFor } from './track.ts';

const upTo = (least, most) => Array.from({ length: most - least + 1 }, (_, i) => least + i);

describe.each([0.6, 1.4, 3])('in a box %s times as wide as high, on every ring that is offered', (shape) => {
  const tracks = upTo(6, 30).flatMap((size) =>
    upTo(2, Math.min(6, size - 2)).map((spinSize) => trackFor(size, spinSize, shape)),
  );
  const failing = (holds) =>
    tracks
      .filter((track) => !upTo(0, track.size - 1).every((slot) => holds(track, track.pointAt(slot), slot)))
      .map(({ size, spinSize }) => `${size} and ${spinSize}`);

  test('no token touches the next', () => {
    expect(failing((track, at, slot) => distance(at, track.pointAt(slot + 1)) > 2 * TOKEN_RADIUS)).toEqual(
      [],
    );
  });

  test('a token is wholly on the turntable or wholly off it', () => {
    const clearance = (track, at, slot) =>
      (distance(at, track.hub) - track.turntableRadius) * (slot < track.spinSize ? -1 : 1);
    expect(failing((...token) => clearance(...token) >= TOKEN_RADIUS)).toEqual([]);
  });

  test('every token is inside the drawing', () => {
    const inside = ({ width, height }, { x, y }) => Math.min(x, y, width - x, height - y) > TOKEN_RADIUS;
    expect(failing(inside)).toEqual([]);
  });

  test('the slots count clockwise', () => {
    const clockwise = (track, at, slot) => {
      const middle = { x: track.hub.x, y: track.hub.y + track.bendRadius };
      const next = track.pointAt(slot + 0.1);
      return (at.x - middle.x) * (next.y - at.y) > (at.y - middle.y) * (next.x - at.x);
    };
    expect(failing(clockwise)).toEqual([]);
  });
});

test('a finger that goes once round the ring moves it by a lap, either way', () => {
  const track = trackFor(20, 4, 1.4);
  for (const way of [1, -1]) {
    const strokes = upTo(0, 199).map((i) => [
      track.pointAt((way * i) / 10),
      track.pointAt((way * (i + 1)) / 10),
    ]);
    expect(strokes.reduce((sum, stroke) => sum + slotsAlong(track, ...stroke), 0)).toBeCloseTo(way * 20, 0);
  }
});

test('on a phone 360 pixels wide, even 30 tokens are over 28 pixels across', () => {
  const { width, height } = trackFor(30, 4, 336 / 400);
  expect(2 * TOKEN_RADIUS * Math.min(336 / width, 400 / height)).toBeGreaterThan(28);
});
