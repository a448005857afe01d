// What the user is working in stays put while the parts above it grow and shrink. Safari has no scroll anchoring.

const HELD_PARTS = "#fields, #detail";
const CHANGING_PARTS = ".editor, #about, #reading, #form-note, #form-undo, #fields, #answer";

/** @type {HTMLElement | null} */
let held = null;
let top = 0;

const topOfHeld = () => (held?.getBoundingClientRect().top ?? 0) + scrollY;

/** @param {Event} event */
function hold({ target }) {
  held = target instanceof Element ? target.closest(HELD_PARTS) : null;
  top = topOfHeld();
}

/** The page cannot scroll above its top, so a gap makes up the rest. Later growth fills that gap first. */
function putBack() {
  if (!held) return;
  const moved = topOfHeld() - top;
  const gap = parseFloat(held.style.marginTop) || 0;
  const scroll = moved > 0 ? Math.max(moved - gap, 0) : Math.max(moved, -scrollY);
  held.style.marginTop = `${gap + scroll - moved}px`;
  scrollBy(0, scroll);
  top = topOfHeld();
}

export function keepSteady() {
  document.body.style.setProperty("overflow-anchor", "none"); // or a browser that has it would scroll twice
  addEventListener("pointerdown", hold);
  addEventListener("focusin", hold);
  const observer = new ResizeObserver(putBack);
  for (const part of document.querySelectorAll(CHANGING_PARTS)) observer.observe(part);
}
