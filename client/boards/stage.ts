import { onceAFrame, prefersReducedMotion } from '../ui/frame.ts';

/**
 * In a grid of many boards, only so many glide at a time and the rest jump.
 * Nobody can follow more, and each costs a redraw in every frame.
 */
const MOST_GLIDING = 6;

/** Draws one frame, and returns whether another must follow. */
type Draw = () => boolean;

const waiting = new Set<Draw>();
const gliding = new Set<Draw>();

const askForFrame = onceAFrame(() => {
  for (const draw of waiting) {
    if (draw()) continue;
    waiting.delete(draw);
    gliding.delete(draw);
  }
  if (waiting.size > 0) askForFrame();
});

/** Has a board drawn in the next frame, and in the following ones until it comes to rest. */
export function redraw(draw: Draw): void {
  waiting.add(draw);
  askForFrame();
}

/** Whether a board may animate a change, or must jump. The one that is played goes before the crowd. */
export function mayGlide(draw: Draw, isPlayed: boolean): boolean {
  if (document.hidden || prefersReducedMotion()) return false;
  if (isPlayed || gliding.size < MOST_GLIDING) gliding.add(draw);
  return gliding.has(draw);
}
