import type { Visitor } from './commands.ts';
import type { Attendance } from './decide-door.ts';
import type { Person, PlayerId } from './state.ts';

/** Who is connected to a room. It stays out of `Room`, or each of 2,000 spectators would be sent the other 1,999. */
export class Presence implements Attendance {
  readonly #visitors = new Map<string, Visitor>();
  /** Each person's connections, by tab. */
  readonly #connections = new Map<PlayerId, Map<string, string>>();

  get size(): number {
    return this.#visitors.size;
  }

  has(id: PlayerId): boolean {
    return this.#connections.has(id);
  }

  hasTab({ id, tab }: Visitor): boolean {
    return this.#connections.get(id)?.has(tab) ?? false;
  }

  visitorOn(connectionId: string): Visitor | undefined {
    return this.#visitors.get(connectionId);
  }

  connectionsOf(id: PlayerId): string[] {
    return [...(this.#connections.get(id)?.values() ?? [])];
  }

  find(id: PlayerId): Person | undefined {
    const [connectionId] = this.connectionsOf(id);
    return connectionId === undefined ? undefined : this.visitorOn(connectionId);
  }

  people(): Person[] {
    return [...this.#connections.keys()].map((id) => ({ id, name: (this.find(id) as Person).name }));
  }

  connectionIds(): string[] {
    return [...this.#visitors.keys()];
  }

  /** A tab that reconnects replaces its old connection, whose end may not have been noticed yet. */
  add(connectionId: string, visitor: Visitor): void {
    const tabs = this.#connections.get(visitor.id) ?? new Map<string, string>();
    const replaced = tabs.get(visitor.tab);
    if (replaced !== undefined) this.#visitors.delete(replaced);
    this.#visitors.set(connectionId, visitor);
    this.#connections.set(visitor.id, tabs.set(visitor.tab, connectionId));
  }

  delete(connectionId: string): Visitor | undefined {
    const visitor = this.#visitors.get(connectionId);
    if (!visitor) return undefined;
    this.#visitors.delete(connectionId);
    const tabs = this.#connections.get(visitor.id);
    tabs?.delete(visitor.tab);
    if (!tabs?.size) this.#connections.delete(visitor.id);
    return visitor;
  }

  rename({ id, name }: Person): void {
    for (const [tab, connectionId] of this.#connections.get(id) ?? [])
      this.#visitors.set(connectionId, { id, name, tab });
  }
}
