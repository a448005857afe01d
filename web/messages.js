// The page's own messages. tools/messages.py gathers them into the catalogue.

/**
 * A placeholder without a value is left as it is.
 * @param {string} message
 * @param {Record<string, unknown>} [values]
 */
export const tr = (message, values = {}) =>
  message.replace(/\{([a-z_]+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));

/**
 * A message with an element in the place of its one placeholder.
 * @param {string} message
 * @param {Node} element
 */
export function around(message, element) {
  const [before = "", after = ""] = message.split(/\{[a-z_]+\}/);
  return [before, element, after];
}
