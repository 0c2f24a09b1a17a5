import assert from "node:assert/strict";
import { test } from "node:test";
import {
  advise,
  describeGame,
  encodeState,
  newGame,
  playTurn,
  startCampaign,
  submitOrders,
  suggestOrders,
  updateFor,
  viewFor,
  workBattle,
} from "turnwright";
import { checkScreen, press, sees, useSite } from "../support/browser.mjs";

const site = useSite();
const sector = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}:`) });
const written = async (page) => (await page.locator("textarea").first().inputValue()).trim().split("\n");

function seat(language) {
  const players = [
    { name: "Иван", home: "E5" },
    { name: "<img src=x onerror=alert(1)>", home: "E8" },
  ];
  const state = newGame({ game: "sectors", seed: "page", language, players, map: { E4: ["metal"], D4: ["energy"] } });
  return encodeState(viewFor(state, "Иван"));
}

test("picking sectors on a phone writes orders in Bulgarian, and only legal ones", async () => {
  const page = await site.open(seat("bg"), { width: 360 });
  await sector(page, "E4").click();
  await press(page, "+1 влияние");
  await sector(page, "E5").click();
  await press(page, "+ фрегата");
  assert.equal(await page.getByRole("button", { name: "+ фрегата" }).count(), 0, "the metal is spent");
  await press(page, "Премести кораби");
  await sector(page, "E2").click();
  await sees(page, "Разстоянието е 3 сектора, а вашите фрегати изминават 1.");
  await sector(page, "F5").click();
  await page.locator("summary", { hasText: "Търговия" }).click();
  await page.getByRole("group", { name: "Храна" }).getByRole("button", { name: "Продай" }).click();
  await page.locator("summary", { hasText: "Технологии" }).click();
  await page.getByRole("group", { name: "Месия" }).getByRole("button", { name: "Купи" }).click();
  assert.deepEqual(await written(page), [
    "1 точка влияние на E4",
    "строя 1 фрегата в E5",
    "местя 2 фрегати от E5 към F5",
    "продавам 1 храна",
    "купувам Месия",
  ]);
  assert.equal(await page.locator(".sectors-arrow").count(), 1);
  assert.equal(await page.locator("img").count(), 0);
  await checkScreen(page, "sectors-seat");
});

test("from a Bulgarian seat, the header leads to the same game's rules and sample in Bulgarian", async () => {
  const page = await site.open(seat("bg"));
  await page.getByRole("link", { name: "Правила" }).click();
  await page.locator('article[lang="bg"]').waitFor();
  await page.getByRole("link", { name: "Калкулатор" }).click();
  assert.match(await page.getByLabel("Или опишете силите с думи").first().inputValue(), /^1 разрушител/);
  const [english, bulgarian] = ["en", "bg"].map(
    (language) => workBattle(describeGame("sectors", { language }).sampleBattle).battle,
  );
  assert.deepEqual(bulgarian, english);
});

test("the map works by keyboard", async () => {
  const page = await site.open(seat("en"));
  await sector(page, "E5").focus();
  for (const key of ["ArrowLeft", "ArrowUp", "Enter", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await written(page), ["1 influence on D4"]);
});

test("a painted map and a picked home are those of the game", async () => {
  const page = await site.open("new=sectors");
  await sector(page, "C3").click();
  await press(page, "Clear");
  await sector(page, "E5").click();
  await press(page, "+ Metal and energy");
  await sector(page, "E5").click();
  await checkScreen(page, "sectors-setup");
  const labels = () =>
    page.locator(".sectors-sector").evaluateAll((all) => all.map((each) => each.getAttribute("aria-label")));
  const painted = await labels();
  assert.ok(painted.includes("E5: metal and energy"));
  assert.ok(painted.includes("C3: food; home of Aurora; fleet of Aurora: 1 frigate"));
  await press(page, "Start the game");
  await sees(page, "Sectors: turn 1");
  assert.deepEqual(await labels(), painted);
});

test("a published turn shows each move as an arrow", async () => {
  const players = ["Аврора", "Борей", "Вега", "Геката"].map((name) => ({ name }));
  let campaign = startCampaign(newGame({ game: "sectors", seed: "arrows", language: "bg", players }));
  for (let turn = 0; turn < 5; turn++) {
    for (const { name } of players) campaign = submitOrders(campaign, name, suggestOrders(campaign.state, name));
    campaign = playTurn(campaign);
  }
  const update = updateFor(campaign, 4, null);
  const page = await site.open(encodeState(update, { format: "packed" }), { colorScheme: "dark" });
  await press(page, "Отчет за ход 5");
  const routes = update.report.events.flatMap(({ event: { moved } }) =>
    moved ? `${moved.player} ${moved.from} ${moved.to}` : [],
  );
  const moves = new Set(routes).size;
  assert.ok(moves > 0);
  assert.equal(await page.locator(".sectors-arrow").count(), moves);
  await checkScreen(page, "sectors-turn");
});

test("advice names the cheapest fleet and puts it into the calculator", async () => {
  const defender = "1 cruiser, 2 frigates, post";
  const page = await site.open(encodeState({ game: "sectors", attacker: "1 frigate", defender }));
  await press(page, "75%");
  const { summary, best } = advise({ game: "sectors", defender, chance: 0.75 });
  await sees(page, summary);
  await page.locator(".sectors-best").getByRole("button").click();
  await sees(page, `The attacker wins ${Math.round(best.chance * 1000) / 10}% of the time`);
  await press(page, "Roll it");
  await checkScreen(page, "sectors-advice");
});
