// Making elements. Text always goes in as text; only `markup` takes HTML, and only the engine's own.
import { tr } from "./messages.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 */
export const button = (text, onclick) => make("button", { type: "button", onclick }, text);

/** @param {(Node | string)[]} children */
export const row = (...children) => make("div", { className: "row" }, ...children);

/**
 * @param {() => unknown} submit
 * @param {(Node | string)[]} children
 */
export function form(submit, ...children) {
  const element = make("form", { className: "row" }, ...children);
  element.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return element;
}

/** @param {(Node | string)[]} children */
export const soft = (...children) => make("p", { className: "soft" }, ...children);

/**
 * @param {string} text
 * @param {HTMLElement} control
 */
export const labelled = (text, control) => make("label", {}, text + " ", control);

/**
 * @param {string[]} values
 * @param {string[]} [texts]
 * @param {string} [chosen]
 */
export const choice = (values, texts = values, chosen = "") =>
  make(
    "select",
    {},
    ...values.map((value, i) => make("option", { value, selected: value === chosen }, texts[i] ?? value)),
  );

/**
 * For text that is not prose, which a phone must not correct.
 * @param {Partial<HTMLInputElement>} properties
 */
export const textBox = (properties) =>
  make("input", { spellcheck: false, autocapitalize: "off", autocomplete: "off", ...properties });

/**
 * On a phone, what a tap brings up is often below the screen.
 * @param {HTMLElement} element
 */
export const reveal = (element) => element.scrollIntoView({ block: "nearest" });

/**
 * @param {string} html From the engine, which has escaped the user's text
 * @param {(section: string) => boolean} [keep] Given each section's class
 */
export function markup(html, keep = (section) => section !== "rules") {
  const element = make("div", { innerHTML: html });
  // A whole page, such as a worksheet, has a style and a footer that are not for this one.
  const title = element.querySelector("h1")?.textContent;
  if (title) element.replaceChildren(make("h2", {}, title), ...element.querySelectorAll(".lastmove"));
  for (const section of element.querySelectorAll("section")) {
    if (!keep(section.className)) section.remove();
  }
  // Canonical values mean nothing to most pupils.
  for (const section of element.querySelectorAll("section.value")) {
    const [heading, ...rest] = section.childNodes;
    section.replaceChildren(make("details", {}, make("summary", {}, heading?.textContent ?? ""), ...rest));
  }
  return element;
}

/** @param {import("../engine/engine.js").Fault} fault */
export function faultBox({ message, hint }) {
  /** @param {string} text */
  const withCode = (text) => text.split("`").map((part, i) => (i % 2 ? make("code", {}, part) : part));
  const lead = make("strong", {}, tr("Problem:") + " ");
  return make(
    "div",
    { className: "fault" },
    make("p", {}, lead, ...withCode(message)),
    make("p", {}, ...withCode(hint)),
  );
}
