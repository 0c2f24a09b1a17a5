import { type State, withoutGm } from "turnwright";
import { fragmentFor } from "../../store/address.js";
import { storedId } from "../../store/identity.js";
import { tableStore } from "../../store/table.js";
import type { Host } from "../parts/host.js";

/** Opens a new game at its table. Its secret is not kept, as no die depends on it. */
export function startTable(host: Host, state: State): void {
  const view = withoutGm(state);
  const shown = fragmentFor(view);
  tableStore(storedId(view)).note({ shown, lines: "", unannounced: true });
  host.go(shown);
}
