import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["assets/site/{sw,*-worker}.js"], languageOptions: { globals: { ...globals.serviceworker, ...globals.worker } } },
];
