export { readField, writeField } from "../files/field.ts";
export { readGame, writeGame } from "../files/game.ts";
export { readPack, writePack } from "../files/pack/pack.ts";
export type { Report } from "../files/pack/report.ts";
export { checkFile } from "../files/pack/report.ts";
export { readParty, writeParty } from "../files/party/file.ts";
export { decodeText } from "../files/reading/text.ts";
export { systemOf } from "../files/system-of.ts";
export { readTrap, writeTrap } from "../files/trap/file.ts";
