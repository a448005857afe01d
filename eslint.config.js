import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

// Older iPhones and iPads stop at Safari 15. The styles keep to what every browser had in 2021, and to these, which
// Safari 15.4 has or can do without.
const SAFARI_15 = {
  available: 2021,
  allowAtRules: ["page"],
  allowProperties: ["accent-color", "color-scheme", "outline", "print-color-adjust", "resize"],
  allowPropertyValues: {
    "align-content": ["start"],
    "break-after": ["avoid"],
    "font-family": ["ui-monospace"],
    "overflow-wrap": ["anywhere"],
  },
  allowSelectors: ["backdrop", "focus-visible"],
};
const LOOKBEHIND = { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari 15 has no lookbehind." };

export default [
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { ...js.configs.recommended.rules, "no-restricted-syntax": ["error", LOOKBEHIND] },
  },
  {
    files: ["**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: { "css/use-baseline": ["error", SAFARI_15] },
  },
];
