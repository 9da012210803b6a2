/** Remembers what `make` returned for the `most` latest lists of arguments. */
export function keepRecent<Args extends unknown[], Made>(
  most: number,
  make: (...args: Args) => Made,
): (...args: Args) => Made {
  const kept = new Map<string, Made>();
  return (...args) => {
    const key = JSON.stringify(args);
    const made = kept.get(key) ?? make(...args);
    kept.delete(key);
    kept.set(key, made);
    if (kept.size > most) kept.delete(kept.keys().next().value as string);
    return made;
  };
}
