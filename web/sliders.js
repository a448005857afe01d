// A slider for each parameter of a family.
import { byId, make, row } from "./dom.js";
import { tr } from "./messages.js";

const place = byId("sliders", HTMLElement);
let shown = "";

/**
 * @param {import("./engine.js").Parameter[]} parameters
 * @param {Map<string, string>} values
 * @param {(name: string, value: string) => void} changed
 */
export function showSliders(parameters, values, changed) {
  // Making them anew would snatch the one that is being dragged.
  const key = JSON.stringify(parameters);
  if (key === shown && place.contains(document.activeElement)) return;
  shown = key;
  place.replaceChildren(
    ...parameters.map(({ name, least, most }) => {
      const value = values.get(name) ?? least;
      const slider = make("input", {
        type: "range",
        min: least,
        max: most,
        ariaLabel: tr("Slider for {name}", { name }),
      });
      const number = make("input", { type: "number", min: least, value, className: "short" });
      slider.value = value;
      slider.oninput = () => changed(name, (number.value = slider.value));
      number.oninput = () => number.value && changed(name, (slider.value = number.value));
      return row(make("label", {}, `${name} = `, number), slider);
    }),
  );
}
