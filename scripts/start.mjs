// `npm start -- ARGS` is the command line, run from wherever npm was.
import "./setup.mjs";

process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/cli.cjs");
