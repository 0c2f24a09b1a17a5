/** Turns the schemas of the Rust types, read from standard input, into TypeScript types and JSON Schema files. */

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { compile, type JSONSchema } from "json-schema-to-typescript";

interface Bundle {
  roots: Record<string, JSONSchema>;
  definitions: Record<string, JSONSchema>;
}
type Direction = "taken" | "returned";

const OUT = "pkg/src/generated";
const DIRECTIONS: Direction[] = ["taken", "returned"];
const all: Record<string, Record<Direction, Bundle>> = JSON.parse(await text(process.stdin));
const games = Object.keys(all).filter((owner) => owner !== "shared");

function resolved(bundle: Bundle, schema: JSONSchema): JSONSchema {
  return bundle.definitions[schema.$ref?.split("/").pop() ?? ""] ?? schema;
}

/** Serde describes `{ "join": { … } }`; the engine reads `{ "op": "join", … }`. */
function withOps(bundle: Bundle, change: JSONSchema): JSONSchema[] {
  const tagged = (op: unknown, content: JSONSchema): JSONSchema => ({
    type: "object",
    properties: { op: { const: op }, ...content.properties },
    required: ["op", ...(Array.isArray(content.required) ? content.required : [])],
    additionalProperties: false,
  });
  const own = (change.oneOf ?? [change]).flatMap((variant) => {
    const [entry] = Object.entries(variant.properties ?? {});
    if (!entry) return (variant.enum ?? [variant.const]).map((op) => tagged(op, {}));
    return { description: variant.description, ...tagged(entry[0], resolved(bundle, entry[1])) };
  });
  return [
    ...own,
    tagged("name-entropy", { properties: { source: { type: ["string", "null"] } } }),
    tagged("change-rules", {
      properties: { houseRules: { type: "object", additionalProperties: true } },
      required: ["houseRules"],
    }),
  ];
}

/** An object that may have these keys and no other. */
function closed(properties: Record<string, JSONSchema>): JSONSchema {
  return { type: "object", properties, additionalProperties: false };
}

const BANNER = closed({ name: { type: "string" }, color: { type: "string" } });

/** Adds the keys that the engine reads before it hands an argument to the game. */
function asArgument(game: string, root: string, bundle: Bundle): JSONSchema {
  const schema = resolved(bundle, bundle.roots[root] ?? {});
  const add = (base: JSONSchema, properties: Record<string, JSONSchema>): JSONSchema =>
    base.oneOf
      ? { oneOf: base.oneOf.map((variant) => add(variant, properties)) }
      : {
          ...base,
          properties: { game: { const: game }, ...base.properties, ...properties },
          required: ["game", ...(Array.isArray(base.required) ? base.required : [])],
        };
  const orText = (role: string) => ({ anyOf: [schema.properties?.[role] ?? {}, { type: "string" as const }] });
  const shared = all.shared?.taken ?? bundle;
  switch (root) {
    case "Battle":
      return add(schema, {
        format: { const: 1 },
        type: { const: "battle" },
        attacker: orText("attacker"),
        defender: orText("defender"),
        dice: closed({ seed: { type: "string" }, rolls: { type: "array", items: { type: "integer", minimum: 0 } } }),
        sides: closed({ attacker: BANNER, defender: BANNER }),
      });
    case "Setup":
      Object.assign(bundle.definitions, { Language: shared.definitions.Language });
      return add(schema, { ...shared.definitions.Settings?.properties, houseRules: bundle.roots.HouseRules ?? {} });
    case "Question":
      return add(schema, {});
    case "Change":
      return { oneOf: withOps(bundle, schema) };
    default:
      return bundle.roots[root] ?? {};
  }
}

/** The definitions that `schema` refers to, directly or not. */
function needed(schema: JSONSchema, bundle: Bundle, found: Bundle["definitions"] = {}): Bundle["definitions"] {
  for (const [, name = ""] of JSON.stringify(schema).matchAll(/"#\/definitions\/([^"]+)"/g)) {
    const definition = bundle.definitions[name];
    if (definition && !found[name]) needed(definition, bundle, Object.assign(found, { [name]: definition }));
  }
  return found;
}

async function write(owner: string, direction: Direction, bundle: Bundle): Promise<void> {
  const roots = { ...bundle.roots };
  for (const root of Object.keys(roots)) {
    const schema = owner !== "shared" && direction === "taken" ? asArgument(owner, root, bundle) : (roots[root] ?? {});
    roots[root] = schema;
    const file = { $schema: "http://json-schema.org/draft-07/schema#", ...resolved(bundle, schema) };
    const name = root.replace(/\B[A-Z]/g, "-$&").toLowerCase();
    mkdirSync(`${OUT}/schemas/${owner}`, { recursive: true });
    writeFileSync(
      `${OUT}/schemas/${owner}/${name}.json`,
      `${JSON.stringify({ ...file, definitions: needed(file, bundle) }, null, 2)}\n`,
    );
  }
  const schema = { type: "object" as const, properties: roots, required: Object.keys(roots) };
  const whole = structuredClone({ ...schema, definitions: needed(schema, bundle) });
  const options = { additionalProperties: false, bannerComment: "", format: false, ignoreMinAndMaxItems: true };
  writeFileSync(`${OUT}/${owner}.${direction}.ts`, await compile(whole, "Roots", options));
}

rmSync(`${OUT}/schemas`, { recursive: true, force: true });
for (const [owner, bundles] of Object.entries(all)) {
  for (const direction of DIRECTIONS) await write(owner, direction, bundles[direction]);
}
const imports = games.flatMap((game) =>
  DIRECTIONS.map((direction) => `import type { Roots as ${game}_${direction} } from "./${game}.${direction}.js";`),
);
const members = games.map((game) => `  ${game}: ${game}_taken & ${game}_returned;`);
writeFileSync(`${OUT}/games.ts`, [...imports, "export interface Games {", ...members, "}", ""].join("\n"));
