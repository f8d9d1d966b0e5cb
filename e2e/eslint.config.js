import js from "@eslint/js";
import typescript from "typescript-eslint";

// tsc knows the globals of the browser and of Node, and reports any name that is undefined.
export default [js.configs.recommended, ...typescript.configs.strict, { rules: { "no-undef": "off" } }];
