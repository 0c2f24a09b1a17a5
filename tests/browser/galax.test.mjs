import assert from "node:assert/strict";
import { test } from "node:test";
import {
  battleOdds,
  decodeState,
  encodeState,
  legalOrders,
  newGame,
  resolveTurn,
  shortestFragment,
  startCampaign,
  validateOrders,
  viewFor,
} from "turnwright";
import { keyButton, keyHex, ordersIn, sheet, spoken, still, tabTo, tapButton, tapHex } from "../support/board.mjs";
import { checkScreen, copied, press, sees, useSite } from "../support/browser.mjs";
import { played } from "../support/games.mjs";
import { NAMES } from "../support/positions.mjs";
import { handIn, openTab, PHONE } from "../support/seat.mjs";

const site = useSite();

function game(destroyerAt = "1406", houseRules = {}) {
  const cruiser = { hull: "cruiser", hex: "1012", facing: "N", weapons: ["laser", "laser", "launcher"], missiles: 2 };
  const carrier = { hull: "carrier", hex: "1314", facing: "NW", weapons: ["laser"] };
  const squad = { hull: "fighter-squad", weapons: ["laser"], carriedBy: "Carrier 1" };
  const blue = [
    { name: "<b>Imp", hull: "gunboat", hex: "1007", facing: "S", weapons: ["laser"], hits: 2 },
    { hull: "destroyer", hex: destroyerAt, facing: "SW", weapons: ["rail-gun"], shields: { albedo: 2 } },
  ];
  const players = [
    { name: "Red", ships: [cruiser, carrier, squad] },
    { name: "Blue", ships: blue },
  ];
  return newGame({ game: "galax", seed: "page", scenario: "skirmish", players, houseRules });
}

test("the volley calculator follows its form", async () => {
  const battle = { game: "galax", attacker: "laser at range 8", defender: "fighter squad" };
  const page = await site.open(encodeState(battle));
  await sees(page, "The volley destroys the fighter squad 33.3% of the time.");
  // Two dice come to less than 5 in 6 throws of 36.
  await page.getByLabel("Salvo 1 shots").fill("2");
  await sees(page, "The volley destroys the fighter squad 83.3% of the time.");
  await press(page, "Add a salvo");
  await checkScreen(page, "galax-calculator");
  await page.getByLabel("Salvo 1 range").fill("9");
  await sees(page, "A laser reaches 8 hexes, not 9.");
});

test("a fleet is built with points left and handed in as a link", async () => {
  const page = await site.open("tool=galax");
  await sees(page, "Points left: 0 of 30");
  await press(page, "Start empty");
  await sees(page, "This discards the fleet");
  await sees(page, "Points left: 0 of 30");
  await press(page, "Discard the fleet");
  await press(page, "+ destroyer (3)");
  await page.getByText("Destroyer 1 · 5").click();
  await page.getByLabel("Missiles", { exact: true }).fill("1");
  await sees(page, "Points left: 24⅚ of 30");
  await sees(page, "Destroyer 1: Missiles and nukes need a launcher.");
  await checkScreen(page, "galax-builder");
  await page.getByLabel("Launchers", { exact: true }).fill("1");
  await page.getByLabel("Lasers", { exact: true }).fill("0");
  await sees(page, "This fleet is legal.");
  const link = await copied(page, "Copy link");

  const desk = await site.open("new=galax");
  await desk.getByRole("combobox", { name: "Scenario" }).selectOption("skirmish");
  await desk.getByText("Aurora: ready fleet").click();
  await desk.getByLabel("Fleet link from Aurora").fill(link);
  await sees(desk, "Points left: 24⅚ of 30");
  await checkScreen(desk, "galax-setup");
  await press(desk, "Start the game");
  await press(desk, "Fleets");
  await sees(desk, "Fleet of Aurora (1)");
});

test("a carrier keeps its squads through any renaming, and a long name fits a phone", async () => {
  const ships = [
    { hull: "carrier" },
    { hull: "carrier" },
    ...[1, 2].map((host) => ({ hull: "fighter-squad", carriedBy: `Carrier ${host}` })),
  ];
  const page = await site.open(encodeState({ game: "galax", type: "fleet", scenario: "skirmish", ships }));
  const box = page.getByLabel("Name", { exact: true }).nth(1);
  await page.getByText("Carrier 2 ·").click();
  const long = "W".repeat(30);
  for (const [typed, name] of [
    ["Carrier 12", "Carrier 12"],
    ["Carrier 1", "Carrier 12"],
    ["", "Carrier 2"],
    [`${long} `, long],
  ]) {
    await box.clear();
    await box.pressSequentially(typed);
    await box.press("Enter");
    await sees(page, `${name} ·`);
    const fleet = decodeState(await copied(page, "Copy link"));
    assert.deepEqual(
      fleet.ships.slice(2).map(({ carriedBy }) => carriedBy),
      ["Carrier 1", name],
    );
  }
  await checkScreen(page, "galax-long-name");
});

test("starting hexes are picked on the setup's map", async () => {
  const page = await site.open("new=galax", { hasTouch: true });
  await tapHex(page, "1201");
  await tapButton(page, "SE");
  await tapHex(page, "0806");
  await page.getByRole("combobox", { name: "Ship to place" }).selectOption({ label: "Escort 2 of Borealis" });
  await checkScreen(page, "galax-deployment");
  await tapHex(page, "0910");
  await press(page, "Start the game");
  await press(page, "Fleets");
  for (const name of [/^Escort 1 0806, facing SE/, /^Escort 2 1301, facing S,/, /^Escort 2 0910, facing N,/]) {
    await page.getByRole("button", { name }).waitFor();
  }
});

let melee;

/** Six fleets that bots have brought to blows, and a turn for Rome: a move with a turn, two lasers, and a move to take back. */
function plannedTurn() {
  const players = NAMES.slice(0, 6).map((name) => ({ name }));
  melee ??= played(
    startCampaign(newGame({ game: "galax", seed: "tests", scenario: "fleet-action", players })),
    2,
  ).state;
  const view = viewFor(melee, "Rome");
  const { ships } = view.world;
  const isAlone = (hex) => ships.filter((ship) => ship.hex === hex && !ship.carriedBy).length === 1;
  const isEmpty = (hex) => !ships.some((ship) => ship.hex === hex);
  const own = ships.filter(({ owner, hex, carriedBy }) => owner === 0 && !carriedBy && isAlone(hex));
  const ship = own.find(({ weapons }) => weapons.filter((mount) => mount === "laser").length > 1);
  const other = own.find((each) => each !== ship);
  const movesOf = ({ name }) =>
    legalOrders(view, "Rome", "", { at: name }).filter(({ group, target }) => group === "move" && isEmpty(target));
  const move = movesOf(ship).find(({ subject }) => subject !== ship.facing);
  const shot = legalOrders(view, "Rome", move.reading).find(
    ({ at, subject, target }) => at === ship.name && subject === "laser" && isAlone(target),
  );
  const orders = (count) =>
    validateOrders(view, "Rome", `${move.reading}\n${shot.amount.before}${count}${shot.amount.after}`).orders;
  const odds = (count) =>
    `about ${Math.round(battleOdds(orders(count)[1].battle).expected.defender * 10) / 10} hits left`;
  const check = (message) => {
    assert.deepEqual(
      ordersIn(message),
      orders(2).map(({ reading }) => reading),
    );
    assert.ok(validateOrders(view, "Rome", message).ok);
  };
  return { link: shortestFragment(view), ship, move, shot, other, stray: movesOf(other)[0], odds, check };
}

test("a mid-game turn by touch: move and face, fire with the odds in sight, take a move back, and hand in", async () => {
  const { link, ship, move, shot, other, stray, odds, check } = plannedTurn();
  const page = await site.open(link, PHONE);
  await openTab(page, "Map");
  await tapHex(page, ship.hex);
  await checkScreen(page, "galax-sheet");
  await tapHex(page, move.target);
  await tapButton(page, move.subject);
  await checkScreen(page, "galax-facing");
  await tapButton(page, "Write the order");

  await tapHex(page, shot.target);
  await sees(page, odds(1));
  await tapButton(page, "Lasers +1");
  await sees(page, odds(2));
  await checkScreen(page, "galax-shot");
  await tapButton(page, "Write the order");
  await tapButton(page, "Close");

  await tapHex(page, other.hex);
  await tapHex(page, stray.target);
  await tapButton(page, "Write the order");
  await sees(page, `✓ ${stray.reading}`);
  await tapButton(page, "Take back");
  check(await handIn(page));
});

test("the same turn by keyboard alone", async () => {
  const { link, ship, move, shot, other, stray, check } = plannedTurn();
  const page = await site.open(link, { width: 360 });
  await keyButton(page, "Map");
  await tabTo(page, page.getByRole("application"));
  for (const hex of [ship.hex, move.target]) await keyHex(page, hex);
  assert.match(await spoken(page), /In reach/);
  await keyButton(page, move.subject);
  await keyButton(page, "Write the order");
  await keyHex(page, shot.target);
  await tabTo(page, page.getByRole("spinbutton", { name: "Lasers" }));
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await keyButton(page, "Close");
  for (const hex of [other.hex, stray.target]) await keyHex(page, hex);
  await keyButton(page, "Write the order");
  await keyButton(page, "Take back");
  await keyButton(page, "Hand in");
  await keyButton(page, "Copy orders");
  await sees(page, /Copied/);
  check(await page.evaluate(() => navigator.clipboard.readText()));
});

test("a typed order is a badge that can be tapped to change or remove", async () => {
  const page = await site.open(encodeState(viewFor(game(), "Red")), { hasTouch: true });
  const orders = page.getByRole("textbox", { name: "Orders of Red" });
  const tapBadge = async (which) => {
    await still(page);
    const { x, y, width, height } = await page.locator(".board-overlay .board-badge").nth(which).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await orders.fill("Cruiser 1: 2\nCruiser 1: laser at 1009");
  await tapBadge(1);
  await tapButton(page, "Lasers +1");
  await tapHex(page, "1008");
  await tapButton(page, "Change the order");
  await tapButton(page, "Close");
  await tapBadge(0);
  await tapButton(page, "NE");
  await tapButton(page, "Change the order");
  await tapButton(page, "Close");
  assert.equal(await orders.inputValue(), "Cruiser 1: move 2 R\nCruiser 1: fire 2 lasers at 1008\n");
  await tapBadge(1);
  await tapButton(page, "Remove");
  await tapButton(page, /^Aim to cover/);
  assert.match(await orders.inputValue(), /^Cruiser 1: move 2 R\nCruiser 1: fire 1 laser at 1007; /);
  // Two minutes, and one for each of three ships.
  await page.getByRole("button", { name: "Start the order clock: 5:00" }).waitFor();
});

test("a shot at a stack can prefer a ship, and keeps that choice when its count is changed", async () => {
  const page = await site.open(encodeState(viewFor(game("1007"), "Red")), PHONE);
  await openTab(page, "Map");
  await tapButton(page, "Next ship");
  await tapButton(page, "Fire");
  await tapHex(page, "1007");
  await page.getByLabel("Ship to hit").selectOption({ label: "Prefer <b>Imp of Blue" });
  await sees(page, "Odds if the gunboat is there.");
  await tapButton(page, "Write the order");
  await tapButton(page, /^Change: /);
  await tapButton(page, "Lasers at <b>Imp +1");
  await tapButton(page, "Change the order");
  assert.deepEqual(ordersIn(await handIn(page)), ["Cruiser 1: fire 2 lasers at 1007 prefer <b>Imp"]);
});

test("of two enemies' ships of one name in a hex, the attacker picks one by its owner", async () => {
  const side = (name, hex) => ({ name, ships: [{ hull: "cruiser", hex, facing: "N", weapons: ["laser"] }] });
  const players = [side("Red", "1012"), side("Blue", "1009"), side("Green", "1009")];
  const state = newGame({ game: "galax", seed: "page", scenario: "skirmish", players });
  const page = await site.open(encodeState(viewFor(state, "Red")), PHONE);
  await openTab(page, "Map");
  await tapButton(page, "Next ship");
  await tapButton(page, "Fire");
  await tapHex(page, "1009");
  await page.getByLabel("Ship to hit").selectOption({ label: "Prefer Cruiser 1 of Green" });
  await checkScreen(page, "galax-by-owner");
  await tapButton(page, "Write the order");
  assert.deepEqual(ordersIn(await handIn(page)), ["Cruiser 1: fire 1 laser at 1009 prefer Green's Cruiser 1"]);
});

test("under the two variants a ship buys a move point with its shields, and tracks an enemy at a range", async () => {
  const state = game("1406", { targetTracking: true, powerTransfer: true });
  const page = await site.open(encodeState(viewFor(state, "Blue")), PHONE);
  await openTab(page, "Map");
  await tapHex(page, "1406");
  await checkScreen(page, "galax-variants");
  await tapButton(page, "+1 move for its shields");
  await tapButton(page, "Track");
  await checkScreen(page, "galax-quarries");
  await tapButton(page.locator(".board-offers"), /Cruiser 1/);
  await tapButton(page.locator(".galax-ranges"), /^7 /);
  await sees(page, "Odds if it ends at range 7.");
  await checkScreen(page, "galax-tracking");
  await tapButton(page, "Write the order");
  const message = await handIn(page);
  assert.deepEqual(ordersIn(message), [
    "Destroyer 1: transfer shields to engines",
    "Destroyer 1: fire 1 rail gun at range 7 tracking Cruiser 1",
  ]);
  assert.ok(validateOrders(state, "Blue", message).ok);
});

test("a squad is launched, and picked from the stack that fans out", async () => {
  const page = await site.open(encodeState(viewFor(game(), "Red")), { ...PHONE, colorScheme: "dark" });
  await openTab(page, "Map");
  await tapHex(page, "1314");
  await tapButton(page, "Launch Fighter 1");
  await tapButton(page, "Close");
  await tapHex(page, "1314");
  await sees(page, "2 ships: pick one");
  await checkScreen(page, "galax-stack");
  await tapHex(page, "1214");
  await sheet(page).getByText("Fighter 1", { exact: true }).waitFor();
  await tapHex(page, "1213");
  await tapButton(page, "Write the order");
  assert.match(ordersIn(await handIn(page)).join("\n"), /^Fighter 1: launch\nFighter 1: move 1\b/);
});

test("the last turn is played back: the moves and shots, and then the losses", async () => {
  const before = game();
  const { state, report } = resolveTurn(before, [
    { player: "Red", orders: "Cruiser 1: 2; laser at 1008; laser at 1207; missile at 1009" },
    { player: "Blue", orders: "<b>Imp: 1, laser at 1010\nDestroyer 1: 2, rail gun at 1011" },
  ]);
  const [view, next] = [viewFor(before, null), viewFor(state, null)];
  const page = await site.open(encodeState({ format: 1, type: "update", game: "galax", view, report, next }), {
    hasTouch: true,
  });
  const arrows = async () => {
    await still(page);
    return page.locator(".board-overlay .board-arrow").count();
  };
  await press(page, "Play back turn 1");
  assert.equal(await arrows(), 0);
  await tapHex(page, "1008");
  await sheet(page).getByText("<b>Imp of Blue was destroyed.").waitFor();
  await checkScreen(page, "galax-replay");
  await press(page, "Moves");
  // Three courses and five shots.
  assert.equal(await arrows(), 8);
});
