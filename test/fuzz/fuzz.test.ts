import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsdown";
import { afterAll, expect, test } from "vitest";
import { THOROUGH } from "../support/thorough.ts";
import { mutated } from "./mutate.ts";
import { SAMPLES } from "./samples.ts";

/** `npm run fuzz` is the long run. FUZZ_SEED and FUZZ_RUNS give other inputs, and more of them for each reader. */
const RUNS = Number(process.env.FUZZ_RUNS ?? (import.meta.env.MODE === "fuzz" ? 1_000 : THOROUGH ? 40 : 6));
const SEED = process.env.FUZZ_SEED ?? "quince";
/** A guard against hangs, far above what any input needs. */
const MOST_SECONDS = Number(process.env.FUZZ_SECONDS ?? 60);
const MOST_MEGABYTES = 1_024;
const CHILD_FLAGS = [`--max-old-space-size=${MOST_MEGABYTES}`, "--no-turbo-inlining"];

const folder = mkdtempSync(join(tmpdir(), "trapwright-"));
await build({
  config: false,
  entry: fileURLToPath(new URL("child.ts", import.meta.url)),
  outDir: folder,
  dts: false,
  deps: { alwaysBundle: () => true },
  logLevel: "silent",
});

let child: ReturnType<typeof fork> | undefined;
afterAll(() => {
  child?.kill("SIGKILL");
  rmSync(folder, { recursive: true });
});

async function outcomeOf(input) {
  child ??= fork(join(folder, "child.mjs"), { execArgv: CHILD_FLAGS, stdio: "ignore" });
  const reader = child;
  const done = new AbortController();
  const guard = setTimeout(() => reader.kill("SIGKILL"), MOST_SECONDS * 1_000);
  reader.send(input);
  const [outcome] = await Promise.race([
    once(reader, "message", done),
    once(reader, "exit", done).then(([, signal]) => {
      child = undefined;
      return [signal === "SIGKILL" ? "It hangs" : "The process died, as it does when its memory is used up"];
    }),
  ]);
  clearTimeout(guard);
  done.abort();
  return outcome;
}

test.for(Object.entries(SAMPLES))(
  "damaged %s give something that can be used, or a clear error",
  { timeout: 0 },
  async ([reader, samples]) => {
    for (const sample of samples) expect(await outcomeOf({ reader, ...sample }), sample.text).toBe("used");
    const faults = new Map();
    for (let run = 0; run < RUNS; run++) {
      const sample = samples[run % samples.length];
      const text = mutated(sample.text, /\.(json|yaml)$/.test(sample.file), `${SEED} ${reader} ${run}`);
      const outcome = await outcomeOf({ reader, ...sample, text });
      if (outcome === "used" || outcome === "refused") continue;
      const kept = join(mkdtempSync(join(tmpdir(), "trapwright-fault-")), `${sample.system}-${sample.file}`);
      writeFileSync(kept, text);
      faults.set(kept, outcome);
    }
    expect([...faults].map(([file, outcome]) => `${file}\n${outcome}`).join("\n\n")).toBe("");
  },
);
