/** The limits on what a reader downloads before the first answer. */

import { gzipSync } from "node:zlib";

const SITE_KB = 250;
const BLOG_KB = 200;

type Answers = { game: string; names: string[] }[];

/** Prints each figure, and fails the build above a limit. */
export function checkSizes(
  files: Map<string, Uint8Array>,
  needs: { site: Answers; blog: Answers; stories: Answers; offline: string[] },
) {
  const gzipped = (names: string[]) =>
    Math.ceil(names.reduce((sum, name) => sum + gzipSync(files.get(name) ?? "").length, 0) / 1000);
  const report = (where: string, answers: Answers, limit: number) => {
    const sizes = answers.map(({ game, names }) => ({ game, size: gzipped(names) }));
    const listed = sizes.map(({ game, size }) => `${game} ${size}`).join(", ");
    console.log(`The first answer ${where}, in KB gzipped: ${listed} (limit ${limit})`);
    if (sizes.every(({ size }) => size <= limit)) return;
    console.error(`The first answer ${where} is over its limit.`);
    process.exitCode = 1;
  };
  report("on the site", needs.site, SITE_KB);
  report("on a blog", needs.blog, BLOG_KB);
  console.log(`A game in a post: ${needs.stories.map(({ game, names }) => `${game} ${gzipped(names)}`).join(", ")}`);
  console.log(`The whole site, which arrives afterwards for offline use: ${gzipped(needs.offline)} KB`);
}
