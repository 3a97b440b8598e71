// Runs the built command line again and again on one thread, which spares each command Node's start and a cold engine.
import { Readable } from "node:stream";
import { inspect } from "node:util";
import { workerData } from "node:worker_threads";

const { port, answered } = workerData;

let output;
for (const stream of ["stdout", "stderr"])
  process[stream].write = (chunk) => {
    output[stream].push(Buffer.from(chunk));
    return true;
  };

function answer() {
  const [stdout, stderr] = [output.stdout, output.stderr].map((chunks) => Buffer.concat(chunks).toString());
  port.postMessage({ stdout, stderr, status: process.exitCode });
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

function crash(error) {
  process.stderr.write(inspect(error));
  process.exitCode = 1;
}

port.on("message", async ({ folder, words, input }) => {
  output = { stdout: [], stderr: [] };
  process.exitCode = 0;
  // The locking library remembers the first folder that it is told.
  process.cwd = () => folder;
  const stdin = Readable.from([Buffer.from(input)], { objectMode: false });
  Object.defineProperty(process, "stdin", { value: stdin, configurable: true });
  await import("../../dist/cli-run.cjs").then(({ runCommand }) => runCommand(words)).catch(crash);
  answer();
});
