/** The entry for Node, where the engine is ready on import. */

import { startNow } from "./engine.js";
import { base64 } from "./inlined.js";

export * from "./index.js";

startNow(Buffer.from(base64, "base64"));
