// Paths are relative to the top of the checkout, where .ci/checks/lint-javascript runs ESLint.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/browser/**", "tests/**/tests/browser/**"], languageOptions: { globals: globals.node } },
];
