/** One press does one thing, and the page holds still under it. */

const SETTLING = 60; // milliseconds from a finger's lifting to its click
const SAME_PLACE = 20; // pixels

let lastClick = { x: NaN, y: NaN };
let isPressed = false;
let pressEnds = Promise.resolve();

/** The second click of a double one is dropped, whatever has come under it. A button that is `data-repeats` takes each. */
export function watchPresses() {
  addEventListener("click", dropRepeat, true);
  addEventListener(
    "pointerdown",
    ({ target }) => {
      // A list that has dropped down keeps the pointer's release to itself.
      if (isPressed || target instanceof HTMLSelectElement) return;
      isPressed = true;
      pressEnds = new Promise((done) => {
        const over = new AbortController();
        const end = (/** @type {Event} */ event) => {
          over.abort();
          isPressed = false;
          setTimeout(done, event instanceof PointerEvent && event.pointerType === "touch" ? SETTLING : 0);
        };
        for (const name of ["pointerup", "pointercancel", "contextmenu"])
          addEventListener(name, end, { capture: true, signal: over.signal });
        addEventListener("blur", end, { signal: over.signal });
      });
    },
    true,
  );
}

/** @param {MouseEvent} event */
function dropRepeat(event) {
  const control = event.target instanceof Element && event.target.closest("button, a, summary");
  const isRepeat = event.detail > 1 && Math.hypot(event.x - lastClick.x, event.y - lastClick.y) < SAME_PLACE;
  lastClick = { x: event.x, y: event.y };
  if (!isRepeat || !control || control.closest("[data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Changes the page once no press is under way, and keeps the field in use where it is on the screen. @param {() => unknown} change */
export async function calmly(change) {
  await pressEnds;
  const field = document.activeElement?.closest("main :is(input, select, textarea)");
  const before = field?.getBoundingClientRect().top ?? 0;
  await change();
  if (!field || field !== document.activeElement) return;
  const drift = () => field.getBoundingClientRect().top - before;
  for (let box = field.parentElement; box && Math.abs(drift()) >= 1; box = box.parentElement)
    box.scrollTop += drift();
}
