// The rules box, and under it the rules read back, or what is wrong with them.
import { byId, faultBox, make } from "../frame/dom.js";
import { RULES_SOURCE } from "../engine/engine.js";
import { tr } from "../frame/messages.js";

export const box = byId("rules", HTMLTextAreaElement);
const backdrop = byId("backdrop", HTMLElement);
const readBack = byId("reading", HTMLElement);

/**
 * An unseen copy of the text lies behind the box. It sets the box's height, and carries the mark.
 * @param {import("../engine/engine.js").Place} [place]
 */
export function underline(place) {
  const lines = box.value.normalize().split("\n");
  if (place?.source !== RULES_SOURCE) return backdrop.replaceChildren(box.value + "\n");
  const letters = [...(lines[place.line - 1] ?? "")];
  const start = place.column - 1;
  backdrop.replaceChildren(
    [...lines.slice(0, place.line - 1), letters.slice(0, start).join("")].join("\n"),
    make("mark", {}, letters.slice(start, start + place.length).join("") || " "),
    [letters.slice(start + place.length).join(""), ...lines.slice(place.line), ""].join("\n"),
  );
}

/** @param {import("../engine/engine.js").Reading} reading */
export function showReading({ sentences }) {
  box.ariaInvalid = "false";
  underline();
  readBack.replaceChildren(
    make("p", { className: "soft" }, tr("Is this the game you meant?")),
    ...sentences.map((sentence) => make("p", {}, sentence)),
  );
}

/** @param {import("../engine/engine.js").Fault} fault */
export function showFault(fault) {
  box.ariaInvalid = "true";
  underline(fault.place);
  const line =
    fault.place?.source === RULES_SOURCE && box.value.trim().includes("\n")
      ? tr("Line {line}.", { line: fault.place.line }) + " "
      : "";
  readBack.replaceChildren(faultBox({ ...fault, message: line + fault.message }));
}
