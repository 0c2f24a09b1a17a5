/** What follows the value in a link. */

export { withParameter } from "turnwright/addresses";

/** One of the parameters that follow the value in a fragment. */
export function parameter(link: string, name: string): string | undefined {
  const [, value] = new RegExp(`(?:^|#|&|&amp;)${name}=([\\w%.~-]*[\\w%~-]|)`).exec(link) ?? [];
  return value === undefined ? undefined : (new URLSearchParams(`value=${value}`).get("value") ?? "");
}

/** A parameter that holds an ISO time. People type those by hand, and leave the `:` and `+` unescaped. */
export function timeParameter(link: string, name: string): string | undefined {
  return parameter(link.replace(/[:+]/g, encodeURIComponent), name);
}
