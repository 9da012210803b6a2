/** Remembers a solo room's code in this tab, so that a reload finds its way back to the race. */
export function rememberRoom(code: string | null): void {
  // In the history entry, which a reload keeps and a fresh visit to the same address does not have.
  history.replaceState({ soloRoom: code }, '');
}

export function rememberedRoom(): string | null {
  return history.state?.soloRoom ?? null;
}
