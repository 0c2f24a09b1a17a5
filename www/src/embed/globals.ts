/** lit-html lists its version in a global as it loads, and a blog's globals are not ours to add to. */
export function leaveNoGlobal(): void {
  const host = globalThis as { litHtmlVersions?: string[] };
  host.litHtmlVersions?.pop();
  if (host.litHtmlVersions?.length === 0) delete host.litHtmlVersions;
}
