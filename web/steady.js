// What the user is working in stays put while the parts above it grow and shrink. Safari has no scroll anchoring.

const PARTS = "#rules, #form, #detail";

/** @type {Element | null} */
let held = null;
let top = 0;

const topOfHeld = () => (held?.getBoundingClientRect().top ?? 0) + scrollY;

/** @param {Event} event */
function hold({ target }) {
  held = target instanceof Element ? target.closest(PARTS) : null;
  top = topOfHeld();
}

export function keepSteady() {
  document.body.style.setProperty("overflow-anchor", "none"); // or a browser that has it would scroll twice
  addEventListener("pointerdown", hold);
  addEventListener("focusin", hold);
  const observer = new ResizeObserver(() => {
    if (held) scrollBy(0, topOfHeld() - top);
    top = topOfHeld();
  });
  for (const part of document.querySelectorAll("#game, #answer")) observer.observe(part);
}
