/** A resolved turn on the chart: the moves and shots, and then what they did. */

import type { GameEvent } from "turnwright";
import { Playback } from "../../board/playback.js";
import { type Deed, playbackView } from "../../board/playback-view.js";
import { galaxWords } from "../../words/galax.js";
import type { GameMap, Panel, ReplayContext } from "../page.js";
import { fullName } from "./condition.js";
import { charts } from "./scene.js";
import { BADGES, courseSign } from "./signs.js";
import { type Game, keyOf, type Ship } from "./types.js";

type Named = Pick<Ship, "owner" | "name">;
type Salvo = { ship: Named; weapon: string; count: number; from: string; at: string };

function deedsOf(event: GameEvent<"galax">, context: ReplayContext<"galax">): Deed[] {
  const { before, after, description, language } = context;
  const { told: say, counted } = galaxWords[language];
  const name = (ship: Named) => fullName(ship, after, context);
  const badge = (ship: Named, game: Game, icon: string, told: string): Deed[] => {
    const hex = game.world.ships.find((each) => keyOf(each) === keyOf(ship))?.hex;
    return hex ? [{ kind: "badge", path: [hex], player: ship.owner, icon, outcome: game === after, told: [told] }] : [];
  };
  const shot = (
    { ship, weapon, count, from, at }: Salvo,
    hit: Named | null | undefined,
    tell: (shots: string) => string,
  ): Deed[] => {
    const told = [tell(counted(count, description.tables.weapons.find(({ id }) => id === weapon)?.name ?? ""))];
    return [
      {
        kind: "aim",
        path: [from, at],
        player: ship.owner,
        against: hit?.owner,
        count: from === at ? count : undefined,
        told,
      },
    ];
  };
  if ("moved" in event) {
    const { ship, path, facing } = event.moved;
    return [
      { ...courseSign(path, ship.owner), told: [say.moved(name(ship), path[0] ?? "", path.at(-1) ?? "", facing)] },
    ];
  }
  if ("launched" in event) {
    const { ship, host } = event.launched;
    return badge(ship, before, BADGES.launch, say.launched(name(ship), host));
  }
  if ("docked" in event) {
    const { ship, host } = event.docked;
    return badge(ship, after, BADGES.dock, say.docked(name(ship), host));
  }
  if ("repaired" in event) {
    const { ship, station } = event.repaired;
    return badge(ship, after, BADGES.repair, say.repaired(name(ship), station));
  }
  if ("power-transferred" in event) {
    const { ship, power } = event["power-transferred"];
    return badge(ship, before, BADGES.transfer, say.transferred(name(ship), power));
  }
  if ("fired" in event) {
    const { ship, at, target } = event.fired;
    return shot(event.fired, target, (shots) => say.fired(name(ship), shots, at, target ? name(target) : undefined));
  }
  if ("tracked" in event) {
    const { ship, quarry, range, found } = event.tracked;
    const isHit = found === range;
    return shot(event.tracked, isHit ? quarry : null, (shots) =>
      say.tracked(name(ship), shots, name(quarry), range, isHit),
    );
  }
  if ("struck" in event) {
    const { target, hex, firers, fought } = event.struck;
    const lost = (fought.battle.defender.hits ?? 0) - fought.survivors.defender.hits;
    const struck = {
      path: [hex],
      player: target.owner,
      against: firers[0]?.owner,
      told: [say.struck(name(target), lost)],
    };
    const burst: Deed = { ...struck, kind: "battle" };
    return lost ? [burst, { ...struck, kind: "badge", prefix: "−", count: lost, outcome: true }] : [burst];
  }
  if (!("destroyed" in event)) return [];
  const { ship, hex } = event.destroyed;
  const events = context.report.events.map(({ event }) => event as GameEvent<"galax">);
  const blows = events.flatMap((each) => ("struck" in each ? each.struck : []));
  const against = blows.find(({ target }) => keyOf(target) === keyOf(ship))?.firers[0]?.owner;
  const told = [say.destroyed(name(ship))];
  return [{ kind: "badge", icon: BADGES.wreck, path: [hex], player: ship.owner, against, outcome: true, told }];
}

export const map: GameMap<"galax"> = {
  scene: charts(),
  deeds: (context) => context.report.events.flatMap(({ event }) => deedsOf(event as GameEvent<"galax">, context)),
};

export const replay: Panel<ReplayContext<"galax">> = (redraw) => {
  const [playback, chartBefore, chartAfter] = [new Playback(redraw), charts(), charts()];
  return (context) => {
    const { before, after, player, show, language } = context;
    return playbackView(playback, {
      before: chartBefore(before, context),
      after: chartAfter(after, context),
      deeds: map.deeds(context),
      players: after.players,
      player,
      show,
      language,
    });
  };
};
