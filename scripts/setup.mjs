// Makes a fresh clone ready: installs the dependencies if they are missing or out of date, and builds if the
// source has changed. With the argument "app" it builds the web app too, and with "install" it builds nothing.
// With "installed" it installs nothing, since npm itself is at work. npm prepares a package from git twice, and the
// second time finds the build already made.
// It prints to standard error only, so that a command's own output stays clean.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

function changed(path) {
  return existsSync(join(root, path)) ? statSync(join(root, path)).mtimeMs : 0;
}

function npm(notice, command) {
  console.error(notice);
  // With a shell, because on Windows npm is a script.
  const { status, stdout, stderr } = spawnSync(`npm ${command}`, { cwd: root, shell: true, encoding: "utf8" });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\n"npm ${command}" failed.`);
  process.exit(1);
}

const installed = changed("node_modules/.package-lock.json");
const needsInstall = installed < changed("package-lock.json") || !existsSync(join(root, "node_modules/tsdown"));
if (needsInstall && !process.argv.includes("installed")) {
  npm("Installing what Trapwright needs...", "ci --include=dev --ignore-scripts --no-audit --no-fund");
}

const sources = readdirSync(join(root, "src"), { recursive: true }).map((file) => join("src", file));
const newest = Math.max(...[...sources, "package.json", "tsdown.config.ts", "vite.config.ts"].map(changed));
if (!process.argv.includes("install") && changed("dist/cli.cjs") < newest)
  npm("Building Trapwright...", "exec -- tsdown");
if (process.argv.includes("app") && changed("dist/app/index.html") < newest) {
  npm("Building the web app...", "exec -- vite build");
}
