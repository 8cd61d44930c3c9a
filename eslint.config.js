import js from "@eslint/js";
import globals from "globals";

export default [
  // Only the modules and their tests are checked.
  { ignores: ["*/", "!templates/", "!tests/", "templates/web/*.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["templates/web/scripts/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/scripts/**"], languageOptions: { globals: globals.node } },
];
