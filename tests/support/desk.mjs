// What a GM does at the desk.

import { decodeState } from "turnwright";
import { press, sees } from "./browser.mjs";

/** The public view in the address bar. */
export const shownView = (page) => decodeState(page.url());

export const saved = (page) => page.locator(".save-status", { hasText: /^Saved$/ }).waitFor();

export async function importCampaign(site, campaign, options) {
  const page = options?.page ?? (await site.open("open", options));
  const buffer = Buffer.isBuffer(campaign) ? campaign : Buffer.from(JSON.stringify(campaign));
  await page
    .getByLabel("Or a campaign or battle file")
    .setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
  await press(page, /^Save it /);
  await page.getByRole("button", { name: "Post and links" }).waitFor();
  return page;
}

export async function paste(page, message) {
  await page.getByLabel("Paste a message as it came").fill(message);
}

export async function resolveTurn(page, turn) {
  await press(page, `Resolve turn ${turn}`);
  await page.getByRole("button", { name: "Copy the public post" }).waitFor();
}

export async function link(page, name) {
  await sees(page, name);
  return page.getByRole("link", { name }).getAttribute("href");
}
