import type { Socket } from 'socket.io';

const SAMPLES = 3;

/** The server's own measure of a connection's round trip. The heartbeat comes too late for a first race. */
export class RoundTrip {
  readonly #socket: Socket;
  #samples: number[] = [];
  #probing = false;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  /** The slowest of late: too much allowance costs an honest racer nothing, and too little costs them time. */
  get ms(): number {
    return Math.max(0, ...this.#samples);
  }

  measure(): void {
    if (this.#probing) return;
    this.#probing = true;
    const sentAt = performance.now();
    this.#socket.emit('probe', () => {
      this.#probing = false;
      this.#samples = [...this.#samples, performance.now() - sentAt].slice(-SAMPLES);
    });
  }
}
