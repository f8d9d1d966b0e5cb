// Turns the schemas of the Rust types into TypeScript.

import { compile } from "json-schema-to-typescript";

/** Shapes a schema so that TypeScript gets one name for each type, and a union for each enum. */
function simplify(_, schema) {
  if (schema?.$ref && schema.description) {
    // A reference with a description of its own would be copied under a numbered name.
    return { description: schema.description, tsType: schema.$ref.split("/").at(-1) };
  }
  if (schema?.oneOf && schema.properties) {
    const { oneOf, description, ...shared } = schema;
    return { description, allOf: [shared, { oneOf }] };
  }
  return schema;
}

/** Where schemas define the same name, the later one counts. */
export async function declarations(schemas) {
  const defined = Object.assign({}, ...schemas.map((schema) => schema.$defs));
  const $defs = JSON.parse(JSON.stringify(defined), simplify);
  const root = { $defs, anyOf: Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` })) };
  const text = await compile(root, "Root", { bannerComment: "", additionalProperties: false });
  return text.replace(/^export type Root =[^;]*;\n/m, "");
}
