/** What the GM pastes: a message or a whole thread. What is sure files itself, and the rest waits for an answer. */

import {
  type Campaign,
  type DecodedFile,
  earlierOrders,
  restoreAside,
  type State,
  splitThread,
  submitOrders,
  type ThreadMessage,
  type TurnwrightError,
} from "turnwright";
import { type Attempt, attempt, remembered } from "../../engine/attempt.js";
import { kept, type Slot, type Unfiled } from "../../store/kept.js";
import type { Desk } from "./model.js";

/** What came of the last paste, or of the last answer. */
export interface Receipt {
  filed: string[];
  replaced: string[];
  known: string[];
  refusal?: TurnwrightError;
  /** About the encoding of a file. */
  doubt?: string;
}

const NOTHING: Receipt = { filed: [], replaced: [], known: [] };
/** What only the place of a message in its thread could tell. */
const BY_PLACE: ThreadMessage["sorted"][] = ["unheaded", "disputed", "talk"];

function ordersOf({ inbox }: Campaign, player: string | null): string | undefined {
  return inbox.find((submission) => submission.player === player)?.orders;
}

function versionsOf(campaign: Campaign, player: string): (string | undefined)[] {
  return [ordersOf(campaign, player), ...earlierOrders(campaign, player).map(({ entry }) => entry.orders.orders)];
}

function unfiled(message: ThreadMessage, { state, inbox }: Campaign, others: Unfiled[]): Unfiled {
  const id = Math.max(0, ...others.map(({ id }) => id)) + 1;
  return { ...message, id, pastedIn: state.turn, fate: "waiting", after: inbox.map(({ player }) => player) };
}

/** A heading that was for another turn, or from somebody who was out, may fit by now. */
function sortedAnew(state: State, message: Unfiled): Unfiled {
  if (message.fate !== "waiting" || BY_PLACE.includes(message.sorted)) return message;
  const [{ sorted, player, turn } = message] = splitThread(state, message.text);
  return { ...message, sorted, player, turn };
}

export class Paste {
  /** The GM has named a player who has orders already, and is asked what becomes of those. */
  clash: { id: number; player: string } | undefined;
  private last: { receipt: Receipt; turns: Campaign["turns"] } | undefined;
  private readonly box: Slot<string>;
  private readonly pile: Slot<Unfiled[] | undefined>;
  private held: Unfiled[];
  private readonly sorted = remembered((state: State, all: Unfiled[]) => all.map((one) => sortedAnew(state, one)));

  constructor(readonly desk: Desk) {
    this.box = kept.message(desk.campaign.state);
    this.pile = kept.unfiled(desk.campaign.state);
    this.held = this.pile.get() ?? [];
  }

  /** What stands in the box. */
  get message(): string {
    return this.box.get();
  }

  get receipt(): Receipt {
    return this.last?.turns === this.desk.campaign.turns ? this.last.receipt : NOTHING;
  }

  /** The messages that the GM is asked about. */
  get waiting(): Unfiled[] {
    return this.pasted.filter(({ fate }) => fate === "waiting");
  }

  /** Talk, and what a thread holds of other turns from players whose orders are in. */
  get passedOver(): Unfiled[] {
    return this.pasted.filter(({ fate, pastedIn }) => fate === "passed" && pastedIn === this.desk.campaign.state.turn);
  }

  /** What arrives whole in the empty box is sorted at once. What is being typed stays. */
  type(message: string, pasted: boolean): void {
    // Phone keyboards paste a line at a time, so the rest is let in first.
    const arrive = () => (pasted || this.message.trim().includes("\n")) && this.takeTyped();
    if (!this.message) setTimeout(arrive);
    this.box.set(message);
    this.desk.host.redraw();
  }

  takeTyped(): void {
    const { message } = this;
    this.box.set("");
    this.take(message);
    if (this.receipt.refusal) this.box.set(message);
    this.desk.host.redraw();
  }

  takeFile({ value, error }: Attempt<DecodedFile>): void {
    if (value) this.take(value.text, value.doubt);
    else this.settle(this.desk.campaign, { ...NOTHING, refusal: error });
  }

  take(text: string, doubt?: string): void {
    let { campaign } = this.desk;
    const { value: messages = [], error } = attempt(() => splitThread(campaign.state, text));
    const receipt: Receipt = { filed: [], replaced: [], known: [], refusal: error, doubt };
    const meant = messages.filter(({ sorted }) => sorted !== "talk");
    const isThread = meant.length > 1;
    // A thread is pasted again as it grows. That must not ask again, or undo what the GM has mended since.
    const held = this.held.filter(({ fate, pastedIn }) => fate === "waiting" || pastedIn === campaign.state.turn);
    const unmatched = isThread ? [...held] : [];
    const added: Unfiled[] = [];
    for (const message of messages) {
      const { player, sorted, text, byline } = message;
      if (sorted !== "sure" || !player) {
        const seen = unmatched.findIndex((other) => other.text === text && other.byline === byline);
        if (seen < 0) added.push(unfiled(message, campaign, [...held, ...added]));
        else unmatched.splice(seen, 1);
      } else if (isThread ? versionsOf(campaign, player).includes(text) : ordersOf(campaign, player) === text) {
        receipt.known.push(player);
      } else {
        receipt[ordersOf(campaign, player) === undefined ? "filed" : "replaced"].push(player);
        campaign = submitOrders(campaign, player, text);
      }
    }
    const isSettled = ({ sorted, player, turn }: ThreadMessage) => {
      if (sorted === "talk") return meant.length > 0;
      const isOld = sorted === "quoted" || (sorted === "other-turn" && Number(turn) < campaign.state.turn);
      return isThread && isOld && ordersOf(campaign, player) !== undefined;
    };
    this.hold([...held, ...added.map((one): Unfiled => (isSettled(one) ? { ...one, fate: "passed" } : one))]);
    this.settle(campaign, receipt);
  }

  /** Without `how`, a player's earlier orders are not touched: the GM is asked first. */
  fileFor({ id, text, after }: Unfiled, player: string, how?: "replace" | "add"): void {
    const { campaign } = this.desk;
    const earlier = ordersOf(campaign, player);
    if (earlier !== undefined && !how) {
      this.askAbout({ id, player });
      return;
    }
    const receipt = { ...NOTHING, [how === "replace" ? "replaced" : "filed"]: [player] };
    const answered = (one: Unfiled): Unfiled => {
      if (one.id === id) return { ...one, fate: "filed", pastedIn: campaign.state.turn };
      return one.id > id ? { ...one, after: [...one.after, player] } : one;
    };
    this.hold(this.held.map(answered));
    if (earlier !== undefined) {
      this.settle(submitOrders(campaign, player, how === "add" ? `${earlier}\n\n${text}` : text), receipt);
      return;
    }
    // In Galaxy II who came first acts first, so a message that had to wait keeps its place.
    const place = campaign.inbox.findLastIndex((filed) => after.includes(filed.player)) + 1;
    this.settle({ ...campaign, inbox: campaign.inbox.toSpliced(place, 0, { player, orders: text }) }, receipt);
  }

  askAbout(clash: Paste["clash"]): void {
    this.clash = clash;
    this.desk.host.redraw();
  }

  /** For a message that went to the wrong player: it waits again, and theirs before it is back in force. */
  takeBack(player: string): void {
    const { campaign } = this.desk;
    const text = ordersOf(campaign, player) ?? "";
    const earlier = earlierOrders(campaign, player).find(({ why }) => why === "replaced");
    const message = { text, byline: "", sorted: "unheaded" as const, player: null, turn: null };
    this.hold([...this.held, unfiled(message, campaign, this.held)]);
    // Not kept among that player's versions, where it would be one tap from their private report.
    const emptied = submitOrders(campaign, player, earlier ? "" : null, { revise: true });
    this.settle(earlier ? restoreAside(emptied, earlier) : emptied, NOTHING);
  }

  /** They stay at hand among those passed over until the turn ends. */
  passOver(messages: Unfiled[]): void {
    const pastedIn = this.desk.campaign.state.turn;
    const isMeant = (one: Unfiled) => messages.some(({ id }) => id === one.id);
    this.hold(this.held.map((one) => (isMeant(one) ? { ...one, fate: "passed", pastedIn } : one)));
    this.settle(this.desk.campaign, NOTHING);
  }

  private get pasted(): Unfiled[] {
    return this.sorted(this.desk.campaign.state, this.held);
  }

  private hold(messages: Unfiled[]): void {
    this.held = messages;
    this.pile.set(messages.length ? messages : undefined);
  }

  private settle(campaign: Campaign, receipt: Receipt): void {
    this.last = { receipt, turns: campaign.turns };
    this.clash = undefined;
    this.desk.update(campaign);
  }
}
