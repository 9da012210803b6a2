import { hold, release } from './hold.ts';

/** Makes a button act as the finger lands, not as it lifts. `act` returns whether it did anything. */
export function actOnPress(button: HTMLButtonElement, act: () => boolean, repeats = false): void {
  let actedOnLanding = false;
  button.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    actedOnLanding = true;
    if (act() && repeats) hold(button, () => button.isConnected && act());
  });
  for (const type of ['pointerup', 'pointerleave', 'pointercancel']) {
    button.addEventListener(type, () => release(button));
  }
  // Keyboards and screen readers click without a pointer.
  button.addEventListener('click', (event) => {
    if (!actedOnLanding || event.detail === 0) act();
    actedOnLanding = false;
  });
  button.addEventListener('contextmenu', (event) => event.preventDefault());
}
