import type { NodeId } from './membership.ts';

/** The room that a connection is in, and the node at the other end. */
export interface Stay {
  readonly code: string;
  readonly node: NodeId;
}

/** By connection. The room's owner keeps one of these, and so does the node that holds the socket. */
export class Roster {
  readonly #stays = new Map<string, Stay>();

  get(connectionId: string): Stay | undefined {
    return this.#stays.get(connectionId);
  }

  nodes(): NodeId[] {
    return Array.from(this.#stays.values(), ({ node }) => node);
  }

  /** The stay counts from the start, since news for the connection can overtake the entry's answer. */
  async admit<Result>(connectionId: string, stay: Stay, enter: () => Promise<Result>): Promise<Result> {
    const before = this.#stays.get(connectionId);
    this.#stays.set(connectionId, stay);
    try {
      return await enter();
    } catch (refusal) {
      if (this.#stays.get(connectionId) === stay) {
        if (before) this.#stays.set(connectionId, before);
        else this.#stays.delete(connectionId);
      }
      throw refusal;
    }
  }

  /** A connection leaves its old room only after entering the new one, hence the code. */
  release(connectionId: string, code: string): void {
    if (this.#stays.get(connectionId)?.code === code) this.#stays.delete(connectionId);
  }

  removeAllOf(isGone: (node: NodeId) => boolean): [string, Stay][] {
    const lost = [...this.#stays].filter(([, { node }]) => isGone(node));
    for (const [connectionId] of lost) this.#stays.delete(connectionId);
    return lost;
  }
}
