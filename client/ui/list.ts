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
    let next = parent.firstElementChild;
    for (const item of items) {
      const view = views.get(keyOf(item)) ?? create(item);
      views.set(keyOf(item), view);
      // Moving an element takes its focus, so one that is in place is not touched.
      if (view.element === next) next = next.nextElementSibling;
      else parent.insertBefore(view.element, next);
      view.update(item);
    }
  };
}
