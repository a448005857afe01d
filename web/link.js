// The game in the page's address, so that a link holds it: #v=1&rules=...&set=k=5&view=table

/** @typedef {{rules: string, values: Map<string, string>, view: string}} Link */

/** @returns {Link | undefined} */
export function readLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const rules = fields.get("rules");
  if (rules === null) return undefined;
  const values = new Map();
  for (const setting of fields.getAll("set")) {
    const [name, value] = setting.split("=");
    values.set(name, value);
  }
  return { rules, values, view: fields.get("view") ?? "table" };
}

/** @param {Map<string, string>} values */
export const settings = (values) => [...values].map(([name, value]) => `${name}=${value}`);

/** @param {Link} link */
export function writeLink({ rules, values, view }) {
  const fields = new URLSearchParams({ v: "1", rules, view });
  for (const setting of settings(values)) fields.append("set", setting);
  history.replaceState(null, "", `#${fields}`);
}
