import { fileURLToPath } from "node:url";
import { normalizePath } from "vite";
import { defineConfig } from "vitest/config";

const sourceFolder = normalizePath(fileURLToPath(new URL("src", import.meta.url)));
const SOURCE_OUTSIDE_WEB = new RegExp(`${sourceFolder.replace(/[^\w/]/g, ".")}/(?!web/).*\\.ts$`);

/** A test that replaces a module needs Vitest's own loader, and a process in which nothing is loaded yet. */
const MOCKING = ["test/odds/start-up.test.ts"];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: MOCKING,
          // Files share a process, so the engine is loaded and warmed up once for each core.
          isolate: false,
          // Vitest's loader turns each use of an import into a call, which slows the solver badly. So Node loads the
          // source itself, apart from the web app's, which needs Vite.
          server: { deps: { external: [SOURCE_OUTSIDE_WEB] } },
          execArgv: ["--enable-source-maps", "--import", new URL("test/support/strip-types.mjs", import.meta.url).href],
          setupFiles: ["test/support/source-lines.ts"],
        },
      },
      { extends: true, test: { name: "mocking", include: MOCKING } },
    ],
  },
});
