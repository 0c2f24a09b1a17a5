import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, copied, downloaded, press, sees, useSite } from "../support/browser.mjs";
import { openTab, PHONE } from "../support/seat.mjs";

const site = useSite();
const TITLE = "<b>Punic</b> Stars";
const linkIn = (mail) => /\S+#\S+/.exec(mail)[0];
const settled = (page) => page.locator('.seat[aria-busy="false"]').waitFor();
const asFile = ({ name, buffer }) => ({ name, mimeType: "application/json", buffer });

/** As a link in a mail is opened: in a page that has just been loaded. */
async function follow(page, mail) {
  await page.goto("about:blank");
  await page.goto(linkIn(mail));
}

async function paste(page, mail) {
  await page.locator(".letter-paste textarea").fill(`> ${mail.replaceAll("\n", "\n> ")}\nBest wishes`);
  await page.locator(".notice").first().waitFor();
}

async function write(page, orders) {
  await openTab(page, "Text");
  await page.getByRole("textbox", { name: /^Orders of/ }).fill(orders);
}

async function playDay(page, day, orders) {
  await write(page, orders);
  await press(page, `Finish day ${day}`);
  await press(page, `Play day ${day}`);
  await page.getByRole("heading", { name: `${TITLE}: turn ${day + 1}` }).waitFor();
  await settled(page);
  assert.equal(await page.getByText("Orders that were skipped").count(), 0, orders);
}

async function letterTo(page, reader) {
  await openTab(page, "Letters");
  const card = page.getByRole("listitem", { name: `To ${reader}` }).getByRole("button", { name: "Copy the letter" });
  const mail = await copied(page, card);
  await card.waitFor({ state: "detached" });
  return mail;
}

async function organise() {
  const page = await site.open("new=galaxy2");
  await page.getByLabel("Title").fill(TITLE);
  for (const [index, name] of ["Rome", "Carthage", "Gaul"].entries()) {
    const box = page.getByRole("textbox", { name: `Player ${index + 1}`, exact: true });
    if (!(await box.count())) await page.locator(".setup-add").click();
    await box.fill(name);
  }
  await press(page, "Play by letter, with no GM");
  await press(page, "Make the galaxy");
  await press(page, /^Discord/);
  await checkScreen(page, "letters-organiser-start");
  return page;
}

async function found(page, name, homeworld) {
  await page.getByRole("group", { name: "Which empire is yours?" }).getByRole("button", { name }).click();
  await page.getByLabel("Homeworld").fill(homeworld);
  if (name === "Gaul") await checkScreen(page, "letters-found");
  await press(page, `Found ${name}`);
  await settled(page);
  return page;
}

test("three players found their empires and play a week with a trade, a recon and a capture", async () => {
  const rome = await organise();
  const desk = rome.url();
  const invitation = await copied(rome, "Copy the link");
  await rome.getByRole("link", { name: "Found your own empire, Rome" }).click();
  await found(rome, "Rome", "Roma");
  const empire = rome.url();
  const carthage = await found(await site.open(invitation, PHONE), "Carthage", "Byrsa");
  let gaul = await found(await site.open(invitation), "Gaul", "Alesia");
  const pages = () => ({ Rome: rome, Carthage: carthage, Gaul: gaul });
  async function carry(from, to, says) {
    const mail = await letterTo(pages()[from], to);
    await openTab(pages()[to], "Letters");
    await paste(pages()[to], mail);
    await sees(pages()[to], says);
    return mail;
  }
  async function publish(reports, action) {
    await follow(rome, desk);
    await paste(rome, reports.join("\n"));
    await press(rome, action);
    await rome.getByText("The post's link").waitFor();
    await sees(rome, action === "Open the galaxy" ? "The opening post" : "The reports of week 2");
    const post = await copied(rome, "Copy the link");
    await checkScreen(rome, "letters-organiser");
    await Promise.all([follow(carthage, post), follow(gaul, post)]);
  }

  await publish([await letterTo(carthage, "the organiser"), await letterTo(gaul, "the organiser")], "Open the galaxy");
  await sees(carthage, "Day 1 is yours to play");
  await follow(rome, empire);

  // A homeworld yields 5 a day, and Rome takes it all in minerals.
  await playDay(
    rome,
    1,
    "Roma: collect 5 minerals\nadd 10 squadrons to Roma Fleet\ntrade 5 energy to Gaul for 5 minerals",
  );
  await checkScreen(rome, "letters-to-send");
  const offer = await carry("Rome", "Gaul", "The offer of 5 energy from Rome");
  await follow(carthage, offer);
  await sees(carthage, "It is for Gaul, and you play Carthage");
  await checkScreen(carthage, "letters-astray");
  await carthage.goBack();
  await carthage.goBack();
  await playDay(carthage, 1, "explore");
  await playDay(gaul, 1, "build black ops on Alesia\naccept the offer from Rome\nspy on Rome's Roma Fleet");
  await carry("Gaul", "Rome", "Gaul gives 5 minerals to Rome");
  const answer = await carry("Rome", "Gaul", /Recon of Rome: Roma Fleet \(green, 20 squadrons/i);
  await follow(gaul, answer);
  await sees(gaul, "so it changes nothing");

  await playDay(rome, 2, "Roma: collect 5 minerals\nadd 10 battalions to Roma Guard\nRoma Fleet attacks Byrsa");
  await carry("Rome", "Carthage", "kept until you have played day 2");
  await playDay(carthage, 2, "explore");
  await checkScreen(carthage, "letters-attacked");
  await write(carthage, "defend Byrsa with Byrsa Fleet: 10 frigate\nexplore");
  await press(carthage, "Answer the attack");
  await sees(carthage, "The plan of Roma Fleet, to work the battle of Byrsa");
  await carthage.reload();
  await carry("Carthage", "Rome", "The battle of Byrsa");
  await carry("Rome", "Carthage", "The battle of Byrsa");
  await checkScreen(carthage, "letters-battle");
  await openTab(carthage, "Text");
  assert.equal((await carthage.getByRole("textbox", { name: /^Orders of/ }).inputValue()).trim(), "explore");

  await playDay(rome, 3, "Roma: collect 5 minerals\nadd 5 battalions to Roma Guard");
  await playDay(rome, 4, "load Roma Guard onto Roma Fleet");
  await playDay(rome, 5, "Roma Guard invades Byrsa");
  for (const day of [3, 4, 5]) await playDay(carthage, day, "pass");
  await carry("Rome", "Carthage", "Roma Guard invades Byrsa");
  await openTab(carthage, "Empire");
  await press(carthage, "Answer the attack");
  await press(carthage, "Answer so");
  await carry("Carthage", "Rome", "The battle of Byrsa");
  await carry("Rome", "Carthage", "Rome takes Carthage's Byrsa");
  await playDay(carthage, 6, "pass");
  await carry("Carthage", "Rome", "You now hold Byrsa (fertile, population 10");
  await carry("Carthage", "Gaul", "Carthage has no planet left");

  await openTab(gaul, "More");
  const carried = await downloaded(gaul, "Save as a file");
  gaul = await site.open("open");
  await gaul.locator("input[type=file]").setInputFiles(asFile(carried));
  await press(gaul, "Keep it in this browser");
  for (const day of [2, 3, 4, 5, 6, 7]) await playDay(gaul, day, "explore");
  for (const day of [6, 7]) await playDay(rome, day, "explore");

  const reports = [];
  for (const page of [rome, carthage, gaul]) {
    await openTab(page, "Letters");
    await press(page, "Make your report");
    await sees(page, "The post of week 1");
    if (page !== rome) reports.push(await letterTo(page, "the organiser"));
  }
  await publish(reports, "Make the post of week 1");
  const posted = await copied(rome, /^Copy: /);
  assert.match(posted, /Day 6: Rome takes Carthage's Byrsa/);
  await sees(gaul, "Rome leads with 2 planets, and 3 win the game");
  await playDay(gaul, 8, "explore");

  const files = [];
  for (const page of [carthage, gaul]) {
    await openTab(page, "More");
    files.push(asFile(await downloaded(page, "Save as a file")));
  }
  await rome.getByRole("link", { name: "The final check" }).click();
  await rome.getByLabel("The empires' files").setInputFiles(files);
  await sees(rome, "Everything holds. 21 days were played again");
  const changed = JSON.parse(files[1].buffer);
  changed.now.state.world.empires[2].stock.food += 50;
  await rome
    .getByLabel("The empires' files")
    .setInputFiles({ ...files[1], buffer: Buffer.from(JSON.stringify(changed)) });
  await sees(rome, "On day 9, Gaul is not what its orders, letters and dice make it");
  await checkScreen(rome, "letters-check");

  await follow(rome, `${site.host.url}#games`);
  await sees(rome, "You organise it");
  assert.equal(await rome.getByRole("link", { name: TITLE }).count(), 2);
});
