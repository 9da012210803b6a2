import type { Moment, Timeline } from './timeline.ts';

/** After a longer gap between frames the tab was hidden, and the replay goes on where it was. */
const LONGEST_FRAME_MS = 500;

/** Where a replay stands, and how it moves on. */
export class Playhead {
  readonly timeline: Timeline;
  speed = 1;
  /** The index of the racer whose moves the steps follow. Without one, they follow everyone's. */
  followed: number | undefined;
  readonly #onChange: () => void;
  #moment: Moment;
  #frame: number | undefined;

  constructor(timeline: Timeline, ms: number, onChange: () => void) {
    this.timeline = timeline;
    this.#moment = timeline.at(ms);
    this.#onChange = onChange;
  }

  get moment(): Moment {
    return this.#moment;
  }

  get playing(): boolean {
    return this.#frame !== undefined;
  }

  /** At the end, it starts again. */
  play(): void {
    this.pause();
    this.#awaitFrame(performance.now());
    this.seek(this.#isAtEnd() ? 0 : this.#moment.ms);
  }

  pause(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#onChange();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  seek(ms: number): void {
    this.#moment = this.timeline.at(ms);
    this.#onChange();
  }

  step(direction: 1 | -1): void {
    this.#moment = this.timeline.beside(this.#moment, direction, this.followed);
    this.pause();
  }

  follow(racer: number | undefined): void {
    this.followed = racer;
    this.#onChange();
  }

  #isAtEnd(): boolean {
    return this.#moment.ms >= this.timeline.end.ms;
  }

  #awaitFrame(since: number): void {
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      this.#awaitFrame(now);
      this.seek(this.#moment.ms + Math.min(now - since, LONGEST_FRAME_MS) * this.speed);
      if (this.#isAtEnd()) this.pause();
    });
  }
}
