/** Galaxy II's weeks, as the page counts them in its words. */

/** The foundings, on day 0, count as the first week. */
export const weekOf = (day: number) => Math.max(Math.ceil(day / 7), 1);
