/** turnwright.js, the script for blogs. It defines the elements, and fetches the rest from their folder. */

import type { GameId } from "turnwright";
import { fetchRelease, folderSource, type Release } from "../engine/release.js";
import { battleElement } from "../screens/calculator/attributes.js";
import { defineElement, type Mount } from "../screens/embedding/element.js";
import { gameElement } from "../screens/story/attributes.js";
import type * as Entry from "./main.js";

// A script loaded as a module is not `currentScript`.
const own = document.currentScript ?? document.querySelector('script[src*="turnwright.js"]');
const ownFolder = new URL(".", (own as HTMLScriptElement | null)?.src || document.baseURI);

/** One copy of the files for blogs. */
class Folder {
  private release = RELEASE;
  private readonly source;
  /** Its host has said that the files are not there. */
  private isEmpty = false;

  constructor(readonly url: URL) {
    this.source = folderSource(url);
  }

  get site(): string | undefined {
    const given = own?.getAttribute("data-site") ?? SITE_URL;
    return given || (this.isEmpty ? undefined : this.url.href + SITE_PAGE);
  }

  /** This script may be older than the folder, whose list then names the files that took the place of its own. */
  async load(element: HTMLElement, game: GameId | undefined): Promise<Mount> {
    const tried = this.release;
    try {
      return await this.loadFrom(tried, element, game);
    } catch (error) {
      const listed = await this.list().catch(() => tried);
      if (JSON.stringify(listed) === JSON.stringify(tried)) throw error;
      this.release = listed;
      return this.loadFrom(listed, element, game);
    }
  }

  private async loadFrom(files: Release, element: HTMLElement, game: GameId | undefined): Promise<Mount> {
    const own = game ? files : (files.game ?? files);
    return (await fetchRelease<typeof Entry>(own, game ?? "none", this.url, this.source)).load(
      element,
      game,
      this.source,
    );
  }

  private async list(): Promise<Release> {
    const response = await fetch(new URL("turnwright.json", this.url), { cache: "no-cache" });
    this.isEmpty = response.status === 404;
    return response.json();
  }
}

const folders = new Map<string, Folder>();

/** A cache plugin may move this script or bundle it with others, and then only `base` says where the rest is. */
function folderOf(element: HTMLElement): Folder {
  const base = element.getAttribute("base")?.trim().replace(/[^/]$/, "$&/");
  const given = base && URL.canParse(base, document.baseURI) ? new URL(base, document.baseURI) : undefined;
  const url = given?.protocol.startsWith("http") ? given : ownFolder;
  const folder = folders.get(url.href) ?? new Folder(url);
  folders.set(url.href, folder);
  return folder;
}

for (const kind of [battleElement, gameElement]) {
  defineElement(kind, {
    load: (element, game) => folderOf(element).load(element, game),
    blog: { folder: (element) => folderOf(element).url.href, site: (element) => folderOf(element).site },
  });
}
