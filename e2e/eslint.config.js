import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  // The package's build completes these declarations, and its test type-checks the whole.
  { ignores: ["js/src/index.d.ts"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  // tsc knows the globals of the browser and of Node, and reports any name that is undefined.
  { rules: { "no-undef": "off" } },
];
