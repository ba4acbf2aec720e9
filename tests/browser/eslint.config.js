// Paths are relative to the repository's root, where `npm run lint` starts ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/report/html/page.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // The tests run in Node and hand functions to the page.
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
