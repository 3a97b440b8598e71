import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { runInThread } from "./in-thread.ts";

export const CLI = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));

/** V8's inlining costs a short command more time than it saves. */
export const NODE_FLAGS = ["--no-turbo-inlining"];

const wordsOf = (line) => Array.from(line.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);

const AS_IF_TYPED = ["--import", "data:text/javascript,process.stdin.isTTY=true"];

/** A command that runs beside the test. With `typed`, it takes its input for a person's. */
function started(folder, line, { typed = false } = {}) {
  const flags = [...NODE_FLAGS, ...(typed ? AS_IF_TYPED : [])];
  const child = spawn(process.execPath, [...flags, CLI, ...wordsOf(line)], { cwd: folder, env: {} });
  const heard = { stdout: "", stderr: "", status: undefined };
  let onNews = () => undefined;
  for (const stream of ["stdout", "stderr"])
    child[stream].on("data", (text) => {
      heard[stream] += text;
      onNews();
    });
  child.on("close", (status) => {
    heard.status = status;
    onNews();
  });
  const until = (isMet) =>
    new Promise((resolve, reject) => {
      onNews = () => (isMet() ? resolve(heard) : heard.status !== undefined && reject(new Error(heard.stderr)));
      onNews();
    });
  return {
    heard,
    printed: (text) => until(() => heard.stdout.includes(text)),
    /** Waits for the next prompt. */
    type(command) {
      const from = heard.stdout.length;
      child.stdin.write(`${command}\n`);
      return until(() => heard.stdout.length > from && heard.stdout.endsWith("> "));
    },
    end(input = "") {
      child.stdin.end(input);
      return until(() => heard.status !== undefined);
    },
  };
}

/** The built command line, run in a folder of its own that holds these files. */
export function commandLine(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "trapwright-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  /** A command gets a process of its own only if it asks for one, or has an `env` or flags for `node`. */
  const run = (line, { input = "", env, node, ownProcess = Boolean(env || node) } = {}) => {
    if (!ownProcess) return runInThread(folder, wordsOf(line), input);
    return spawnSync(process.execPath, [...NODE_FLAGS, ...(node ?? []), CLI, ...wordsOf(line)], {
      cwd: folder,
      input,
      env: env ?? {},
      encoding: "utf8",
      maxBuffer: 1e8,
    });
  };
  const json = (line, options) => {
    const { stdout, stderr, status } = run(`${line} --json`, options);
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  };
  return {
    run,
    json,
    folder,
    start: (line, options) => started(folder, line, options),
    path: (name) => join(folder, name),
  };
}

export const POINT = "members:\n  - { name: Point Man, class: soldier, level: 1, stamina: 7, hp: 11, reflex: 3 }\n";
