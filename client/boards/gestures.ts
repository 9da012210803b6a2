import type { Move } from '#shared/puzzles/puzzle';
import type { Surface } from './surface.ts';
import type { Point, Toy } from './toy.ts';

/** A finger that strays less than this many pixels is tapping. */
const TAP_SLOP = 10;
/** A drag makes its move a little past half way, so that a trembling finger does not make many. */
const TIPPING_POINT = 0.6;

export interface Hand {
  /** Whether the board takes moves just now. */
  isLive(): boolean;
  play(move: Move): void;
  /** The pieces are held this many steps from their places, or are let go. */
  pull(steps: number | undefined): void;
}

interface Grip {
  readonly start: PointerEvent;
  last: Point;
  /** Undefined for as long as this may be a tap. */
  pulled?: number;
}

/** Turns taps and drags on a board into moves. */
export function followGestures(surface: Surface, { steering }: Toy, hand: Hand): void {
  const { canvas } = surface;
  let grip: Grip | undefined;

  function tap(point: Point): void {
    const move = surface.drawing.moveAt(point);
    if (move !== undefined && hand.isLive()) hand.play(move);
  }

  function letGo(): void {
    if (grip?.pulled !== undefined) hand.pull(undefined);
    grip = undefined;
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !hand.isLive()) return;
    // Where nothing can be dragged, or another finger is dragging, a touch need not lift to be a tap.
    if (grip || !surface.drawing.stepsBetween) return tap(surface.locate(event));
    grip = { start: event, last: surface.locate(event) };
    canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener('pointermove', (event) => {
    if (grip?.start.pointerId !== event.pointerId || !steering) return;
    if (!hand.isLive()) return letGo();
    const strayed = Math.hypot(event.clientX - grip.start.clientX, event.clientY - grip.start.clientY);
    if (grip.pulled === undefined && strayed < TAP_SLOP) return;
    const point = surface.locate(event);
    let pulled = (grip.pulled ?? 0) + (surface.drawing.stepsBetween?.(grip.last, point) ?? 0);
    for (; Math.abs(pulled) > TIPPING_POINT && hand.isLive(); pulled -= Math.sign(pulled)) {
      hand.play(pulled > 0 ? steering.right : steering.left);
    }
    Object.assign(grip, { last: point, pulled });
    hand.pull(pulled);
  });

  canvas.addEventListener('pointerup', (event) => {
    if (grip?.start.pointerId === event.pointerId && grip.pulled === undefined) tap(grip.last);
  });
  canvas.addEventListener('lostpointercapture', (event) => {
    if (grip?.start.pointerId === event.pointerId) letGo();
  });
}
