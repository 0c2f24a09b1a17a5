/** What scripts/site.ts puts into the bundles. */

/** The site's public address; empty if the build was given none. */
declare const SITE_URL: string;
/** Each game's name, as the engine gives it. They are known before any engine has arrived. */
declare const GAME_NAMES: Record<import("turnwright").GameId, Record<import("turnwright").Language, string>>;
/** For the two loaders, site/start.ts and embed/loader.ts: the files of their own version. */
declare const RELEASE: import("./release.js").Release;
/** For embed/loader.ts: the page in its folder that "Open in Turnwright" leads to. Empty where the site is there. */
declare const SITE_PAGE: string;

declare module "built:engines" {
  export const BUILDS: Record<
    import("turnwright/engine").EngineName,
    { file: string; load(): Promise<import("./load.js").Build> }
  >;
}

/** One engine's bindings, for its worker. */
declare module "built:binding" {
  export const binding: import("turnwright/engine").Binding;
}

/** What the front door shows of each game. `picture` is an SVG file's text. */
declare module "built:covers" {
  export const COVERS: {
    game: import("turnwright").GameId;
    summary: Record<import("turnwright").Language, string>;
    minPlayers: number;
    maxPlayers: number;
    picture: string;
  }[];
}

/** Each game's rules for players. */
declare module "built:manuals" {
  export const MANUALS: Record<
    import("turnwright").GameId,
    () => Promise<{ books: import("./book.js").Books; author: string }>
  >;
}

declare module "*.css" {
  const text: string;
  export default text;
}
