// Makes a double click one press, and keeps a finger that is still tapping off whatever has just appeared.

const TAP_GAP_MS = 600;
const FINGER_PX = 32;

/** Where pressing again and again is the point. */
const REPEATING = ".keyboard, .stepper, .reaction-bar";
const CONTROLS = "a, button, summary, label, select";
const TEXT_FIELDS = "input[type=text], input[type=number], textarea";

export function ignoreStrayTaps() {
  let byFinger = false;
  let ignoring = false;
  let last = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0, group: /** @type {Element | null} */ (null) };

  /**
   * A mouse counts its own clicks. A touch screen may not, and a typing finger moves from key to key.
   * @param {MouseEvent} event
   */
  function continuesLast({ detail, timeStamp, clientX, clientY }) {
    if (!byFinger) return detail > 1;
    const sameSpot = Math.hypot(clientX - last.x, clientY - last.y) < FINGER_PX;
    return timeStamp - last.at < TAP_GAP_MS && (sameSpot || last.group?.isConnected === false);
  }

  /** @param {MouseEvent} event */
  function onMouseDown(event) {
    const target = /** @type {Element} */ (event.target);
    const group = target.closest(REPEATING);
    const acts = target.matches("dialog") || (target.closest(CONTROLS) && !target.matches(TEXT_FIELDS));
    const stray = continuesLast(event) && !(group && group === last.group);
    last = { at: event.timeStamp, x: event.clientX, y: event.clientY, group: stray ? last.group : group };
    ignoring = Boolean(acts) && (stray || target.closest("[aria-disabled=true]") !== null);
    // A keyboard that has just appeared ignores one stray tap, and then takes every tap.
    if (group?.matches(".keyboard")) last.group = group;
    if (ignoring) swallow(event);
  }

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    ignoring = false;
    const onButton = /** @type {Element} */ (event.target).matches("button:not(.key)");
    if (event.repeat && event.key === "Enter" && onButton) swallow(event);
  }

  const notePointer = (/** @type {PointerEvent} */ { pointerType }) => {
    byFinger = pointerType !== "mouse";
  };
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (ignoring && event.detail > 0) swallow(event);
    ignoring = false;
  };
  addEventListener("pointerdown", notePointer, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
