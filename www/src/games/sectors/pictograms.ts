/** Ships and structures, each drawn around the origin in a box about 20 wide. */

import { svg } from "lit-html";
import type { Description } from "turnwright";

export type Tables = Description<"sectors">["tables"];
export type ShipClass = Tables["ships"][number]["id"];
export type Ships = Record<`${ShipClass}s`, number>;

const OUTLINES = {
  destroyer: "M0-11 3-4 6-2 6-7 10-1 10 9 5 6 3 10-3 10-5 6-10 9-10-1-6-7-6-2-3-4Z",
  cruiser: "M0-10 3-5 3 0 8 4 8 9 2 6 0 8-2 6-8 9-8 4-3 0-3-5Z",
  frigate: "M0-7 6 8 0 4-6 8Z",
  post: "M0-11 11 0 0 11-11 0Z",
  civilisation: "M-10 10V-10H-5.5V-6.5H-2.3V-10H2.3V-6.5H5.5V-10H10V10Z",
  home: "M0-14 4.6-6.3 13.3-4.3 7.4 2.4 8.2 11.3 0 7.8-8.2 11.3-7.4 2.4-13.3-4.3-4.6-6.3Z",
};

export type Pictogram = keyof typeof OUTLINES;

export function pictogram(shape: Pictogram, x: number, y: number, scale = 1) {
  return svg`<path d=${OUTLINES[shape]} transform="translate(${x} ${y}) scale(${scale})"></path>`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 destroyer", "2 frigates": an item for each class that is there. */
export function shipCounts(ships: Partial<Ships>, tables: Tables): string[] {
  return tables.ships.flatMap(({ id, names }) => {
    const count = ships[`${id}s`];
    return count ? `${count} ${names[count === 1 ? 0 : 1]}` : [];
  });
}
