import { quote } from '../quote.ts';

class Link<Item> {
  data: Item;
  next: Link<Item> = this;
  previous: Link<Item> = this;

  constructor(data: Item) {
    this.data = data;
  }
}

/** A circular doubly linked list. Indexes count from the head and wrap round, both ways. */
export class CDLL<Item> {
  #head: Link<Item> | undefined;
  #length = 0;
  // Where the last walk ended, so that reading in order takes one step an item.
  #finger: Link<Item> | undefined;
  #fingerIndex = 0;

  addData(item: Item): void {
    const link = new Link(item);
    this.#head ??= link;
    link.next = this.#head;
    link.previous = this.#head.previous;
    link.previous.next = link;
    this.#head.previous = link;
    this.#length++;
  }

  incrementHead(): void {
    this.#moveHead(this.#head?.next);
  }

  decrementHead(): void {
    this.#moveHead(this.#head?.previous);
  }

  swap(src: number, dst: number): void {
    const first = this.#linkAt(src);
    const second = this.#linkAt(dst);
    [first.data, second.data] = [second.data, first.data];
  }

  getData(i: number): Item {
    return this.#linkAt(i).data;
  }

  #moveHead(head: Link<Item> | undefined): void {
    this.#head = head;
    this.#finger = undefined;
    this.#fingerIndex = 0;
  }

  #linkAt(i: number): Link<Item> {
    let link = this.#finger ?? this.#head;
    if (!link) throw new RangeError('The list is empty.');
    if (!Number.isInteger(i)) throw new RangeError(`An index must be a whole number, not ${quote(i)}.`);
    const index = ((i % this.#length) + this.#length) % this.#length;
    for (; this.#fingerIndex < index; this.#fingerIndex++) link = link.next;
    for (; this.#fingerIndex > index; this.#fingerIndex--) link = link.previous;
    this.#finger = link;
    return link;
  }
}
