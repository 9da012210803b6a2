import { type Attributes, h, type View } from './dom.ts';
import { type IconName, icon } from './icons.ts';

/** `look` takes `primary`, `danger`, `quiet`, `small`, `large` and `wide`. */
export function button(
  label: string,
  onclick: (event: MouseEvent) => void,
  { look = '', icon: name }: { look?: string; icon?: IconName } = {},
): HTMLButtonElement {
  return h(
    'button',
    { type: 'button', class: `button ${look}`, onclick },
    name && icon(name),
    h('span', {}, label),
  );
}

export function iconButton(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  const attributes: Attributes = { type: 'button', 'aria-label': label, title: label, onclick };
  return h('button', { ...attributes, class: 'button quiet round' }, icon(name));
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}

export function toggle(label: string, onChange: (on: boolean) => void): View<boolean> {
  const input = h('input', { type: 'checkbox', role: 'switch', onchange: () => onChange(input.checked) });
  return {
    element: h('label', { class: 'switch' }, h('span', {}, label), input),
    update(on): void {
      input.checked = on;
    },
  };
}

let groups = 0;

/** One choice among a few, each given as its value and its label. */
export function segmented<Value>(
  legend: string,
  choices: readonly (readonly [Value, string])[],
  onChange: (value: Value) => void,
): View<Value> {
  const name = `choice-${groups++}`;
  const inputs = choices.map(([value]) =>
    h('input', { type: 'radio', name, onchange: () => onChange(value) }),
  );
  const labels = choices.map(([, label], i) => h('label', {}, inputs[i], h('span', {}, label)));
  return {
    element: h(
      'fieldset',
      { class: 'field' },
      h('legend', {}, legend),
      h('div', { class: 'segmented' }, ...labels),
    ),
    update(chosen): void {
      for (const [i, input] of inputs.entries()) input.checked = choices[i]?.[0] === chosen;
    },
  };
}

export function logo(): HTMLAnchorElement {
  return h(
    'a',
    { class: 'logo', href: '/' },
    h('img', { src: '/icon.svg', alt: '' }),
    h('span', {}, 'Spinrace'),
  );
}
