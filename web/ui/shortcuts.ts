/** A Latin letter or a digit is itself. Any other key counts as the one in its place on a QWERTY keyboard. */
function shortcutOf({ key, code }: KeyboardEvent): string | undefined {
  return /^[a-z\d]$/i.test(key) ? key.toUpperCase() : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
}

/** Presses the visible button whose `aria-keyshortcuts` is this key, unless the player is typing or in a dialog. */
export function pressShortcut(event: KeyboardEvent): void {
  const { target, repeat, ctrlKey, metaKey, altKey } = event;
  const busy = (target as Element).closest("input, select, textarea");
  const key = shortcutOf(event);
  if (!key || busy || repeat || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"))
    return;
  const buttons = document.querySelectorAll<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
  [...buttons].find((button) => button.offsetParent)?.click();
}
