// The page's own messages. tools/messages.py gathers them into the catalogues, and the engine hands them back.

/** @type {import("../engine/engine.js").Language} */
let current = { lang: "", languages: [], messages: {}, spellings: {} };

/** Empty until the engine has chosen one. */
export const language = () => current.lang;

/** @param {import("../engine/engine.js").Language} chosen */
export function setLanguage(chosen) {
  current = chosen;
}

/**
 * A placeholder without a value is left as it is.
 * @param {string} message
 * @param {Record<string, unknown>} [values]
 */
export const tr = (message, values = {}) =>
  (Object.hasOwn(current.messages, message) ? String(current.messages[message]) : message).replace(
    /\{([a-z_]+)\}/g,
    (placeholder, name) => String(values[name] ?? placeholder),
  );

/**
 * A message with an element in the place of its one placeholder.
 * @param {string} message
 * @param {Node} element
 */
export function around(message, element) {
  const [before = "", after = ""] = message.split(/\{[a-z_]+\}/);
  return [before, element, after];
}

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(language() === "en" ? "en-GB" : language()).format(items);

/**
 * Rules with their words in the page's language, which the engine reads too.
 * @param {string} rules
 */
export const spelt = (rules) =>
  rules.replaceAll(/[\p{L}\p{N}_]+/gu, (word) =>
    Object.hasOwn(current.spellings, word) ? String(current.spellings[word]) : word,
  );
