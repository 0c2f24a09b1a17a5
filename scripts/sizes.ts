/** The limits on what readers download. */

import { gzipSync } from "node:zlib";

const CALCULATOR_KB = 175;
const SITE_KB = 600;

/** Prints both figures, and fails the build above either. */
export function checkSizes(site: Map<string, Buffer>, embedding: string[]): void {
  const gzipped = new Map([...site].map(([name, content]) => [name, gzipSync(content, { level: 9 }).length / 1000]));
  const report = (what: string, names: string[], limit: number) => {
    const total = names.reduce((sum, name) => sum + (gzipped.get(name) ?? 0), 0);
    const large = names
      .filter((name) => (gzipped.get(name) ?? 0) > 10)
      .map((name) => `${name} ${gzipped.get(name)?.toFixed(1)}`);
    console.log(`${what}: ${total.toFixed(1)} KB gzipped, limit ${limit} (${large.join(", ")})`);
    if (total <= limit) return;
    console.error(`${what} is over its limit.`);
    process.exitCode = 1;
  };
  report("An embedded calculator", embedding, CALCULATOR_KB);
  report(
    "The whole site, as it is stored for offline use",
    [...site.keys()].filter((name) => !embedding.includes(name)),
    SITE_KB,
  );
}
