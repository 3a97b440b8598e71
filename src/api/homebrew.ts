/** Starting a trap of one's own, and checking it. */

export { packJsonSchema } from "../files/authoring/json-schema.ts";
export { writeNewFile } from "../files/authoring/new-file.ts";
export { check, checkFile, type Report, type ReportedProblem } from "../files/authoring/report.ts";
export { copyOf, newTrap } from "../workshop/templates.ts";
