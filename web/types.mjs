/** Turns the protocol's JSON Schema, in build/schema.json, into build/protocol.d.ts. */

import { readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

// The generator knows tuples by an earlier draft's name for them.
const schema = JSON.parse(await readFile("build/schema.json", "utf8"), (_key, value) => {
  if (!value?.prefixItems) return value;
  return { ...value, items: value.prefixItems, maxItems: value.prefixItems.length };
});
// The page follows no match but Bluff.
schema.$defs.AnyEvent = { $ref: "#/$defs/BluffEvent" };
schema.$defs.AnyView = { $ref: "#/$defs/BluffGameView" };

const types = await compile(schema, "Protocol", { additionalProperties: false });
await writeFile("build/protocol.d.ts", types);
