import { defineConfig } from "tsdown";

const LIBRARY = Object.fromEntries(
  ["index", "formats", "dungeon", "workshop", "exchange", "pdf"].map((name) => [name, `src/api/${name}.ts`]),
);

/** Everyday commands need these, which come as hundreds of files. They are bundled, so their licences are copied too. */
const BUNDLED = [
  "@exodus/bytes",
  "ansi-regex",
  "commander",
  "fastest-levenshtein",
  "papaparse",
  "picocolors",
  "pure-rand",
  "strip-ansi",
  "yaml",
  "zod",
];

/** Small modules that several systems load. Left alone, each would be a file of its own. */
const SHARED_BY_SYSTEMS =
  /src\/(systems\/d20\/[\w-]+|model\/characters|engine\/(define-system|blocks|class-text|features\/listed|catalogue\/dealing))\.ts$/;

/** The same for what every dungeon's key needs. A group takes in what it imports, so what other commands share is grouped first. */
const SHARED_BY_DUNGEONS =
  /src\/(dungeon\/(key|stock|design\/budget)|formats\/maps\/(format|grid)|cli\/dungeon-output)\.ts$/;

// The web app is built beside these, by Vite.
export default defineConfig([
  {
    entry: LIBRARY,
    clean: ["dist/*.*"],
    dts: { compilerOptions: { stripInternal: true } },
  },
  // Node takes longer to find and link a file than to parse it, so all that a command needs to start is one file.
  {
    entry: { cli: "src/cli/main.ts", "cli-run": "src/cli/run.ts" },
    clean: false,
    dts: false,
    copy: BUNDLED.map((name) => ({
      from: `node_modules/${name}/{LICENSE,license}*`,
      to: "dist/licences",
      rename: `${name.replace("/", "-")}.txt`,
    })),
    deps: { alwaysBundle: BUNDLED.map((name) => new RegExp(`^${name}(/|$)`)), onlyBundle: BUNDLED },
    treeshake: {
      moduleSideEffects: (id) => id.endsWith("main.ts") || (id.includes("node_modules") && !id.includes("zod")),
    },
    outputOptions: {
      comments: false,
      chunkFileNames: "cli-[name]-[hash].mjs",
      codeSplitting: {
        groups: [
          { name: "start", tags: ["$initial"], test: (id) => !id.endsWith("main.ts") },
          { name: "shared", test: SHARED_BY_SYSTEMS },
          { name: "reading", test: /src\/(dungeon\/map|files\/reading\/(text|json)|api\/file-text)\.ts$/ },
          { name: "kit", test: /src\/(engine\/(kit|fittings|play\/scenery)|cli\/progress)\.ts$/ },
          { name: "dungeons", test: SHARED_BY_DUNGEONS },
        ],
      },
    },
  },
]);
