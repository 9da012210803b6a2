import './settings.css';
import { field, segmented, toggle } from '../ui/controls.ts';
import { frontLayer, openDialog } from '../ui/dialog.ts';
import { h, setAttribute, setText } from '../ui/dom.ts';
import type { Preference } from '../ui/preference.ts';
import { applyTheme, type Theme, theme } from '../ui/theme.ts';
import { BOARD_BINDINGS } from './bindings.ts';
import { FASTEST_REPEAT, LONGEST_DELAY_MS, repeatDelayMs, repeatRate } from './hold.ts';
import { keyTable } from './key-table.ts';
import { actionsIn } from './keys.ts';
import { isSoundOn, playSound, setSoundOn } from './sound.ts';

const TITLE = 'Keys and settings';
const THEMES: [Theme, string][] = [
  ['system', 'Automatic'],
  ['light', 'Light'],
  ['dark', 'Dark'],
];

export function showSettings(): void {
  if (frontLayer().ariaLabel === TITLE) return;
  const bindings = [...Object.values(BOARD_BINDINGS), ...actionsIn(document.body)];
  const sound = toggle('Sound', (on) => {
    setSoundOn(on);
    playSound('spin');
  });
  const themes = segmented('Theme', THEMES, (chosen) => {
    theme.set(chosen);
    applyTheme();
  });
  sound.update(isSoundOn());
  themes.update(theme.get());
  openDialog(
    TITLE,
    themes.element,
    sound.element,
    slider('A held shift repeats', repeatRate, { min: 0, max: FASTEST_REPEAT }, (rate) =>
      rate > 0 ? `${rate} times a second` : 'never',
    ),
    slider(
      'It starts to repeat after',
      repeatDelayMs,
      { min: 100, max: LONGEST_DELAY_MS, step: 10 },
      (ms) => `${ms} ms`,
    ),
    keyTable(bindings.filter(({ id }, i) => bindings.findIndex((first) => first.id === id) === i)),
  );
}

function slider(
  label: string,
  setting: Preference<number>,
  range: { min: number; max: number; step?: number },
  describe: (value: number) => string,
): HTMLElement {
  const input = h('input', { type: 'range', ...range, value: setting.get() });
  const reading = h('b', { 'aria-hidden': true });
  const show = (): void => {
    setText(reading, describe(setting.get()));
    setAttribute(input, 'aria-valuetext', reading.textContent);
  };
  input.addEventListener('input', () => {
    setting.set(input.valueAsNumber);
    show();
  });
  show();
  const element = field(`${label} `, input);
  element.firstElementChild?.append(reading);
  return element;
}
