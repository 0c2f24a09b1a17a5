/** The organiser's week: gathering reports, and making the post. */

import { describeGalaxy, type Organiser, publishWeek, type Roll } from "turnwright";
import { remembered } from "../../engine/attempt.js";
import { type FileListing, filesOf } from "../../store/letters.js";
import { Inbox } from "./inbox.js";
import { type Delivery, type Keeper, readersOf } from "./keeper.js";

export class Week {
  readonly inbox: Inbox;
  /** The empires that the next post is to put out of the game. */
  readonly striking = new Set<string>();
  /** The organiser's own empire, once it is founded. */
  own: FileListing | undefined;
  private readonly rollOf = remembered(describeGalaxy);

  constructor(
    readonly keeper: Keeper<Organiser>,
    private readonly redraw: () => void,
    deliveries: Delivery[],
  ) {
    this.inbox = new Inbox(keeper, redraw, deliveries);
  }

  async load(): Promise<void> {
    const { id, organiser } = this.keeper.file.galaxy;
    this.own = (await filesOf(id)).find(({ player }) => player && player === organiser);
  }

  get roll(): Roll {
    return this.rollOf(this.keeper.file);
  }

  /** Those that stay in the game, and whose report has not come. */
  get silent(): string[] {
    const { seats } = this.roll;
    return seats.filter(({ player, reported }) => !reported && !this.striking.has(player)).map(({ player }) => player);
  }

  strike(player: string): void {
    if (!this.striking.delete(player)) this.striking.add(player);
    this.redraw();
  }

  /** The empires in this browser take the post in at once. */
  async publish(): Promise<void> {
    if (await this.keeper.change((file) => publishWeek(file, { strike: [...this.striking] }))) {
      this.striking.clear();
      this.inbox.deliveries = [];
      for (const post of this.roll.posts.slice(-1)) {
        for (const reader of await readersOf(post)) await reader.take(post);
      }
    }
    this.redraw();
  }
}
