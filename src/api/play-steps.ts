/** What a face needs in order to offer the steps of a game, and to tell its time. */

export { APPROACHES, USUAL_APPROACH } from "../engine/interpreter/approach.ts";
export { pauseIn } from "../engine/play/play.ts";
export { roundsOf } from "../engine/play/span.ts";
export { momentOf, spanOf } from "../engine/time.ts";
