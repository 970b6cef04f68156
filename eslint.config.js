import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";

const SCRIPTS = ["src/hardpoint/server/static/**/*.js"];
// A browser without these loses only polish. `user-select` goes with its -webkit- twin, which a test checks.
const HARMLESS = ["accent-color", "break-after", "field-sizing", "resize", "scrollbar-color", "scrollbar-width", "user-select"];

export default [
  // Web APIs are checked against the browserslist in package.json, the language against ES2023, and CSS by Baseline.
  { ...compat.configs["flat/recommended"], files: SCRIPTS, settings: { lintAllEsApis: true } },
  { ...esx.configs["flat/restrict-to-es2023"], files: SCRIPTS },
  {
    files: ["src/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", { available: 2023, allowProperties: HARMLESS }] },
  },
  {
    files: SCRIPTS,
    languageOptions: { ecmaVersion: 2023, sourceType: "module", globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
