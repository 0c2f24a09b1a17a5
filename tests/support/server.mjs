// A static host on this machine, for the browser tests.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
export const DIST = join(ROOT, "www/dist");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };

/**
 * Serves `host.folder` under the path `prefix`. It gives wasm the wrong MIME type, as many hosts do.
 * `host.pages` holds further files by path, each a text or `{ body, headers }`.
 */
export async function serve(folder = DIST, prefix = "/some/where/") {
  const host = { folder, pages: {}, requests: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    host.requests.push(pathname);
    const name = pathname.replace(/\/$/, "/index.html");
    const page = host.pages[name];
    const file = name.startsWith(prefix) && join(host.folder, normalize(`/${name.slice(prefix.length)}`));
    const body = page?.body ?? page ?? (file && (await readFile(file).catch(() => undefined)));
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      "access-control-allow-origin": "*",
      "cache-control": "no-store",
      ...page?.headers,
    });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.origin + prefix;
  host.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return host;
}
