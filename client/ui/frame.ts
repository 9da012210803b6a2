/** However often the result is called, `draw` runs once, in the next frame. A hidden tab has no frames. */
export function onceAFrame(draw: (now: number) => void): () => void {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame((now) => {
      asked = false;
      draw(now);
    });
  };
}

/** Shows a value at once, unless one was shown within `ms`. Then the latest is shown when that time is up. */
export function atMostEvery<Value>(ms: number, show: (value: Value) => void): (value: Value) => void {
  let isResting = false;
  let held: [Value] | undefined;

  function offer(value: Value): void {
    held = isResting ? [value] : undefined;
    if (held) return;
    isResting = true;
    setTimeout(wake, ms);
    show(value);
  }

  function wake(): void {
    isResting = false;
    if (held) offer(...held);
  }

  return offer;
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersReducedMotion(): boolean {
  return reducedMotion.matches;
}
