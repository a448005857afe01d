// The built-in games.
import { byId, fill, make } from "./dom.js";
import { ask } from "./engine.js";

/** @param {(rules: string, values: Map<string, string>) => void} chosen */
export function startGallery(chosen) {
  const dialog = byId("gallery", HTMLDialogElement);
  /** @param {import("./engine.js").Example} example */
  const card = ({ name, summary, credit, rules }) => {
    const [advice = "", parameter, value] = / Try --set (\w+)=(\d+)\./.exec(summary) ?? [];
    const onclick = () => {
      dialog.close();
      // The box is narrow, so of the comments only the first is kept.
      chosen(
        `# ${summary.replace(advice, "")}\n${rules.replaceAll(/ *#.*/g, "").trim()}`,
        new Map(parameter && value ? [[parameter, value]] : []),
      );
    };
    return make(
      "button",
      { onclick },
      make("strong", {}, name),
      summary.replace(advice, ""),
      make("small", {}, credit),
    );
  };
  byId("close-gallery", HTMLElement).onclick = () => dialog.close();
  byId("open-gallery", HTMLElement).onclick = () => {
    dialog.showModal();
    fill(byId("examples", HTMLElement), new AbortController().signal, async () =>
      (await ask("examples", {})).examples.map(card),
    );
  };
}
