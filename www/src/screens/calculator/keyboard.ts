/**
 * A phone's keyboard does not shorten the page: it slides the part that is seen down over it, and so past whatever
 * sticks to the top. While a box has the focus, `--unseen` says how far.
 */
export function followKeyboard(box: HTMLElement): void {
  const seen = visualViewport;
  if (!seen) return;
  // One who has zoomed in wants the room.
  const follow = () => box.style.setProperty("--unseen", `${seen.scale > 1 ? 0 : seen.offsetTop}px`);
  box.addEventListener("focusin", () => {
    for (const type of ["scroll", "resize"]) seen.addEventListener(type, follow);
    follow();
  });
  box.addEventListener("focusout", () => {
    for (const type of ["scroll", "resize"]) seen.removeEventListener(type, follow);
    box.style.removeProperty("--unseen");
  });
}
