import { preference } from './preference.ts';

export type Theme = 'system' | 'light' | 'dark';

export const theme = preference<Theme>('theme', 'system');

export function applyTheme(): void {
  document.documentElement.dataset.theme = theme.get();
}
