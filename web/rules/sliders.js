// A slider for each parameter of a family.
import { byId, make, row } from "../frame/dom.js";
import { tr } from "../frame/messages.js";

const place = byId("sliders", HTMLElement);
let shown = "";

/** @param {import("../engine/engine.js").Parameter} parameter */
function sliderFor({ name, least, most }) {
  const slider = make("input", { type: "range", min: least, max: most, ariaLabel: tr("Slider for {name}", { name }) });
  return row(
    make("label", {}, `${name} = `, make("input", { type: "number", min: least, className: "short" })),
    slider,
  );
}

/**
 * @param {import("../engine/engine.js").Parameter[]} parameters
 * @param {Map<string, string>} values Changed in place
 * @param {() => void} changed
 */
export function showSliders(parameters, values, changed) {
  // Making them anew would snatch the one that is being dragged.
  const key = JSON.stringify(parameters);
  if (key !== shown) place.replaceChildren(...parameters.map(sliderFor));
  shown = key;
  parameters.forEach(({ name, least }, i) => {
    const inputs = [...(place.children[i]?.querySelectorAll("input") ?? [])];
    /** @param {string} value */
    const showValue = (value) => inputs.forEach((input) => input.value === value || (input.value = value));
    showValue(values.get(name) ?? least);
    for (const input of inputs) {
      input.oninput = () => {
        if (!input.value) return;
        values.set(name, input.value);
        showValue(input.value);
        changed();
      };
      input.onblur = () => showValue(values.get(name) ?? least);
    }
  });
}
