import * as z from "zod/mini";
import { tableSchema } from "../pack/table.ts";
import { MOST_IN_A_PACK, PACK_VERSION } from "../pack/value.ts";
import { list, maybe, published, whole, word } from "../reading/schemas.ts";
import { EFFECT_TITLES, glossOf } from "../trap/glossary.ts";
import { TRAP_FIELDS } from "../trap/schema.ts";
import { DEFAULTS, TRAP_VERSION } from "../trap/value.ts";

/** As much of JSON Schema as ours uses. */
export interface SchemaNode {
  $ref?: string;
  $defs?: Record<string, SchemaNode>;
  type?: string;
  title?: string;
  description?: string;
  const?: string;
  enum?: string[];
  anyOf?: SchemaNode[];
  oneOf?: SchemaNode[];
  properties?: Record<string, SchemaNode>;
  required?: string[];
  additionalProperties?: SchemaNode | boolean;
  items?: SchemaNode;
  minItems?: number;
  maxLength?: number;
}

const leftOut = ["id", "system", ...(Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[])] as const;

const trap = z.strictObject({
  $schema: maybe(z.string()),
  version: maybe(whole(1, TRAP_VERSION)),
  ...TRAP_FIELDS,
  ...Object.fromEntries(leftOut.map((field) => [field, maybe<z.ZodMiniType>(TRAP_FIELDS[field])])),
  level: maybe(z.union([z.number(), z.string(), z.null()])),
});
const pack = z.strictObject({
  $schema: maybe(z.string()),
  version: maybe(whole(1, PACK_VERSION)),
  name: maybe(word),
  system: maybe(word),
  traps: maybe(list(trap, MOST_IN_A_PACK.traps)),
  tables: maybe(list(tableSchema, MOST_IN_A_PACK.tables)),
});
published.add(trap, { id: "trap" }).add(tableSchema, { id: "table" }).add(pack, { id: "pack" });

function describe(node: SchemaNode, under: string): void {
  const kind = node.properties?.kind?.const;
  if (kind && EFFECT_TITLES[kind]) node.title = EFFECT_TITLES[kind];
  for (const [field, inner] of Object.entries(node.properties ?? {})) {
    const [title, description] = glossOf(field, kind ?? under) ?? [];
    if (title) Object.assign(inner, { title, description });
    describe(inner, field);
  }
  for (const inner of [node.items, node.additionalProperties, ...(node.anyOf ?? []), ...(node.oneOf ?? [])]) {
    if (typeof inner === "object") describe(inner, under);
  }
}

/** The JSON Schema of a file that holds a pack or one trap. It is made from the schemas that read such files. */
export function packJsonSchema(): SchemaNode {
  const made = z.toJSONSchema(z.union([pack, trap]), { metadata: published, io: "input" });
  // The only pattern keeps control characters out, and not every editor can read it.
  const schema: SchemaNode = JSON.parse(JSON.stringify(made), (key, value) =>
    key === "pattern" || (key === "id" && typeof value === "string") ? undefined : value,
  );
  for (const node of Object.values(schema.$defs ?? {})) describe(node, "");
  return { title: "A Trapwright pack, or one trap", ...schema };
}
