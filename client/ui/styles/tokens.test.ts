import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const css = readFileSync(new URL('./tokens.css', import.meta.url), 'utf8');

/** Relative luminance, as WCAG defines it. */
function luminance(token, scheme) {
  const colours = css.match(new RegExp(`--${token}: (.*);`))[1].match(/#\w{6}/g);
  const [red, green, blue] = Buffer.from(colours.at(scheme === 'light' ? 0 : -1).slice(1), 'hex');
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

const GROUNDS = ['page', 'surface', 'sunken', 'accent-tint'];
const TEXT_ON = {
  text: GROUNDS,
  muted: GROUNDS,
  accent: GROUNDS,
  good: [...GROUNDS, 'good-tint'],
  bad: [...GROUNDS, 'bad-tint'],
  warn: [...GROUNDS, 'warn-tint'],
  ink: ['sun', 'coral', 'mint', 'silver', 'bronze'],
};

describe.each(['light', 'dark'])('in the %s theme', (scheme) => {
  function contrast(...tokens) {
    const [a, b] = tokens.map((token) => luminance(token, scheme) + 0.05);
    return Math.max(a / b, b / a);
  }

  test.each(Object.entries(TEXT_ON))('%s reads on %j', (text, grounds) => {
    expect(grounds.filter((ground) => contrast(text, ground) < 4.5)).toEqual([]);
  });

  test('the outline of a field can be seen', () => {
    expect(GROUNDS.filter((ground) => contrast('outline', ground) < 3)).toEqual([]);
  });
});
