import { onceAFrame, prefersReducedMotion } from '../ui/frame.ts';

/** In a grid of many boards only so many glide at a time, and the rest jump: nobody can follow more. */
const MOST_GLIDING = 6;
/** Boards beyond this many wait for the next frame, so that a slow device keeps its frame rate. */
const MOST_A_FRAME = 10;

/** A board, as the frames see it. */
export interface Actor {
  /** The board that is played goes before the crowd. */
  readonly isPlayed: boolean;
  /** Draws one frame, and returns whether another must follow. */
  draw(): boolean;
}

/** In the order of their asking. */
const waiting = new Set<Actor>();
const gliding = new Set<Actor>();

const askForFrame = onceAFrame(() => {
  const due = [...waiting].filter((actor, turn) => turn < MOST_A_FRAME || actor.isPlayed);
  for (const actor of due) {
    waiting.delete(actor);
    if (actor.draw()) waiting.add(actor);
    else gliding.delete(actor);
  }
  if (waiting.size > 0) askForFrame();
});

/** Has a board drawn in the next frame, and in the following ones until it comes to rest. */
export function redraw(actor: Actor): void {
  waiting.add(actor);
  askForFrame();
}

/** Whether a board may animate a change, or must jump. */
export function mayGlide(actor: Actor): boolean {
  if (document.hidden || prefersReducedMotion()) return false;
  if (actor.isPlayed || (gliding.size < MOST_GLIDING && waiting.size < MOST_GLIDING)) gliding.add(actor);
  return gliding.has(actor);
}
