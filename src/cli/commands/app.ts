import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { refuse, wholeNumber } from "../../api/errors.ts";
import { labelled } from "../../api/inputs.ts";
import { print, printJson } from "../terminal.ts";

/** A browser keeps what a GM saves by address, so the usual port must never change. */
const USUAL_PORT = 8727;

interface AppFlags {
  readonly port?: string | number;
  readonly json?: boolean;
}

export async function appCommand({ port = USUAL_PORT, json }: AppFlags): Promise<void> {
  const wanted = labelled("--port", () => wholeNumber("The port", port, 0, 65_535));
  const folder = fileURLToPath(new URL("app", import.meta.url));
  if (!existsSync(folder)) refuse("not-built", "The web app has not been built.", 'Run "npm run app".');
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(wanted, "127.0.0.1");
  await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const cause = `Port ${wanted} ${code === "EADDRINUSE" ? "is in use, perhaps by Trapwright itself" : `cannot be used (${code})`}.`;
    labelled("--port", () => refuse("bad-port", cause, "Choose another. What you save is kept apart for each port."));
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  if (json) printJson({ url });
  else print([`Trapwright is at ${url} on this computer only. Ctrl+C stops it.`]);
}
