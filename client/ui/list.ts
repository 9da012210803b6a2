import type { View } from './dom.ts';

/** Keeps one view an item in `parent`, in the items' order. A view lives as long as its key is listed. */
export function keyedList<Item>(
  parent: Element,
  keyOf: (item: Item) => string | number,
  create: (item: Item) => View<Item>,
): (items: readonly Item[]) => void {
  const views = new Map<string | number, View<Item>>();
  return (items) => {
    const listed = new Set(items.map(keyOf));
    for (const [key, view] of views) {
      if (listed.has(key)) continue;
      view.element.remove();
      views.delete(key);
    }
    const listing = items.map((item) => [item, views.get(keyOf(item)) ?? create(item)] as const);
    for (const [item, view] of listing) views.set(keyOf(item), view);
    arrange(
      parent,
      listing.map(([, view]) => view.element),
    );
    for (const [item, view] of listing) view.update(item);
  };
}

/** Moving an element takes its focus and has it styled anew, so few are moved. */
function arrange(parent: Element, order: readonly Element[]): void {
  const before = [...parent.children];
  let next = parent.firstElementChild;
  for (const [place, element] of order.entries()) {
    // One that has dropped far back is stepped over, and moved in its turn, rather than all that passed it.
    while (next && next !== element) {
      const ahead = before.indexOf(element) - before.indexOf(next);
      if (ahead < 0 || order.indexOf(next) - place <= ahead) break;
      next = next.nextElementSibling;
    }
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}
