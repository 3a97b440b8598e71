import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));

/** Serves the built app with `trapwright app`, on a free port. */
export async function serveApp() {
  const server = spawn(process.execPath, [CLI, "app", "--port", "0", "--json"]);
  const [printed] = await once(server.stdout, "data");
  return { url: JSON.parse(String(printed)).url, stop: () => server.kill() && once(server, "exit") };
}
