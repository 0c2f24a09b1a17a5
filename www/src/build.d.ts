/** What scripts/site.ts puts into the bundles. */

/** The site's public address; empty if the build was given none. */
declare const SITE_URL: string;
/** The name of this bundle's wasm file, which lies beside it. */
declare const WASM_FILE: string;
/** The script of engine/worker.ts. */
declare const WORKER_SOURCE: string;
/** The files that a blog needs for embedding: the script, the iframe page and the wasm. */
declare const EMBED_FILES: string[];

declare module "*.css" {
  const text: string;
  export default text;
}
