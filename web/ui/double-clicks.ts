/** A phone may not count taps, so two this close on one control are taken for a double one. */
const DOUBLE_TAP_MS = 300;

let secondClick: Event | undefined;

/** Makes a held Enter one press, and starts telling the later clicks of a double one. */
export function watchDoubleClicks(): void {
  let lastTap: Event | undefined;
  let doubleTap = false;
  const onPointerUp = (event: PointerEvent): void => {
    doubleTap = lastTap?.target === event.target && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS;
    lastTap = event.pointerType === "touch" ? event : undefined;
  };
  const onClick = (event: MouseEvent): void => {
    secondClick = event.detail > 1 || (event.detail === 1 && doubleTap) ? event : undefined;
  };
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("click", onClick, true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    true,
  );
}

/** Whether the code that is running answers a click that only repeats the one before. */
export function isSecondClick(): boolean {
  return secondClick !== undefined && secondClick.eventPhase !== Event.NONE;
}
