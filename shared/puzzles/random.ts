/** Like `Math.random`: a number from 0 up to, but not including, 1. */
export type Rng = () => number;

export function randomBelow(bound: number, rng: Rng): number {
  return Math.floor(rng() * bound);
}

export function pick<Item>(items: readonly Item[], rng: Rng): Item {
  return items[randomBelow(items.length, rng)] as Item;
}

export function shuffled<Item>(items: readonly Item[], rng: Rng): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(randomBelow(left.length, rng), 1));
}

/** Repeatable, and so never for a race: a counter passed through MurmurHash3's finaliser. */
export function seededRng(seed: number): Rng {
  let counter = mix(mix(Math.floor(seed / 2 ** 32)) ^ seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return mix(counter) / 2 ** 32;
  };
}

function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
