import { announce } from '../ui/announce.ts';
import { button } from '../ui/controls.ts';
import { h, setAttribute, setText, type View } from '../ui/dom.ts';
import { type Binding, chosenKeys, keysOf, remap } from './bindings.ts';
import { type Layout, nameOfKey, readLayout } from './key-names.ts';

/** Keys that the browser or the page needs for itself. */
const RESERVED = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Enter|F\d+|\?)$/;

/** Lists the keys, each with a button that waits for a new one. */
export function keyTable(bindings: readonly Binding[]): HTMLElement {
  let layout: Layout = new Map();
  const rows = bindings.map((binding) => keyRow(binding, () => show()));
  const show = (): void => {
    for (const row of rows) row.update(layout);
  };
  const reset = (): void => {
    chosenKeys.set({});
    show();
    announce('The keys are back to their defaults.');
  };
  show();
  void readLayout().then((read) => {
    layout = read;
    show();
  });
  return h(
    'section',
    { class: 'stack tight' },
    h(
      'div',
      { class: 'row spread' },
      h('h3', {}, 'Keys'),
      button('Reset keys', reset, { look: 'quiet small' }),
    ),
    h('table', { class: 'table small key-table' }, h('tbody', {}, ...rows.map((row) => row.element))),
    h('p', { class: 'muted small' }, 'Keys go by their place on the keyboard, whatever is printed on them.'),
  );
}

function keyRow(binding: Binding, onRemap: () => void): View<Layout> {
  let waiting = false;
  const keys = h('td');
  const change = button('', () => wait(!waiting), { look: 'small' });

  function wait(now: boolean): void {
    waiting = now;
    setText(change, waiting ? 'Press a key' : 'Change');
    setAttribute(change, 'aria-label', `${change.textContent}: ${binding.label}`);
    // Safari does not focus a button that is clicked.
    if (waiting) change.focus();
  }

  change.addEventListener('blur', () => wait(false));
  change.addEventListener('keydown', (event) => {
    if (!waiting || event.key === 'Tab' || RESERVED.test(event.key)) return;
    event.preventDefault();
    wait(false);
    if (event.key === 'Escape') return;
    remap(binding, event.code);
    onRemap();
    announce(`${binding.label} is now ${keys.textContent}.`);
  });
  wait(false);
  return {
    element: h(
      'tr',
      {},
      h('th', { scope: 'row' }, binding.label),
      keys,
      h('td', { class: 'numeric' }, change),
    ),
    update(layout): void {
      const names = keysOf(binding).map((code) => h('kbd', {}, nameOfKey(code, layout)));
      keys.replaceChildren(...(names.length > 0 ? names : ['No key']));
    },
  };
}
