/** A phone may not count taps, so two this close on one control are taken for a double one. */
const DOUBLE_TAP_MS = 300;

let secondClick: Event | undefined;

/** Makes a held Enter one press, and starts telling the later clicks of a double one. */
export function watchDoubleClicks(): void {
  let lastTap: Event | undefined;
  let lastClick: MouseEvent | undefined;
  let doubleTap = false;
  const onPointerUp = (event: PointerEvent): void => {
    doubleTap = lastTap?.target === event.target && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS;
    lastTap = event.pointerType === "touch" ? event : undefined;
  };
  const onClick = (event: MouseEvent): void => {
    const repeats = event.detail > 1 ? isOnSameThing(event, lastClick) : event.detail === 1 && doubleTap;
    secondClick = repeats ? event : undefined;
    lastClick = event;
  };
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("click", onClick, true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    true,
  );
}

/**
 * A phone counts a quick tap on the next cell as a second click too. It is a repeat only on what the
 * first one pressed, or on what has taken its place, such as a dialog's button.
 */
function isOnSameThing(second: MouseEvent, first = second): boolean {
  const target = second.target as Element;
  const pressed = target.closest("button") ?? target;
  return target === first.target || pressed.contains(document.elementFromPoint(first.x, first.y));
}

/** Whether the code that is running answers a click that only repeats the one before. */
export function isSecondClick(): boolean {
  return secondClick !== undefined && secondClick.eventPhase !== Event.NONE;
}
