/**
 * What the package and the page share. Each loads the wasm in its own way, and the page imports `decodeFile` apart,
 * since its tables would otherwise come with every screen.
 */

export { discardAside, earlierOrders } from "./aside.js";
export * from "./calls.js";
export * from "./campaign.js";
export type { DecodedFile } from "./encodings.js";
export { memoryBytes } from "./engine.js";
export { TurnwrightError } from "./error.js";
export * from "./files.js";
export * from "./history.js";
export * from "./letters.js";
export { checkFile, openCampaign, startCampaign } from "./opening.js";
export type { RuleSet } from "./own-rules.js";
export * from "./sign-up.js";
export * from "./table.js";
export type * from "./types.js";
