import { frontLayer } from './dialog.ts';
import { h } from './dom.ts';

const TOAST_MS = 4000;
const REMEMBERED_LINES = 5;

const speech = h('div', { class: 'visually-hidden', 'aria-live': 'polite', 'data-announcer': true });
const toasts = h('div', { class: 'toasts', 'aria-live': 'polite' });
// A screen reader notices changes only in a region that was there before them.
document.body.append(speech, toasts);

/** Says `text` to a screen reader, after what it is already saying. */
export function announce(text: string): void {
  addLine(speech, h('p', {}, text));
}

/** Shows and says `text` for a few seconds. */
export function toast(text: string, tone: 'plain' | 'error' = 'plain'): void {
  const line = h('p', { class: `toast ${tone}` }, text);
  for (const shown of toasts.children) if (shown.textContent === text) shown.remove();
  addLine(toasts, line);
  setTimeout(() => line.remove(), TOAST_MS);
}

function addLine(region: HTMLElement, line: HTMLElement): void {
  if (region.parentElement !== frontLayer()) frontLayer().append(region);
  if (region.childElementCount >= REMEMBERED_LINES) region.firstElementChild?.remove();
  region.append(line);
}
