/** Parts of a menu that scroll. None uses `scrollIntoView`, which would scroll the page around an embedded game too. */

/** A step's share of the visible height, so that the last lines stay in sight after a step. */
const STEP = 0.6;

/** Scroll positions may be fractions of a pixel short of the end. */
const canScroll = (box: HTMLElement, way: -1 | 1): boolean =>
  (way < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop) > 1;

/** Tells the styles on which sides there is more to see. */
export function markOverflow(box: HTMLElement): void {
  box.classList.toggle('more-above', canScroll(box, -1));
  box.classList.toggle('more-below', canScroll(box, 1));
}

/** Scrolls up or down by a step, and says whether there was anywhere to go. */
export function scrollStep(box: HTMLElement, way: -1 | 1): boolean {
  if (!canScroll(box, way)) return false;
  box.scrollTop += way * Math.ceil(STEP * box.clientHeight);
  markOverflow(box);
  return true;
}

/** Brings a line into sight, with its neighbours if there is room. */
export function reveal(box: HTMLElement, { offsetTop, offsetHeight }: HTMLElement): void {
  const spare = box.clientHeight - offsetHeight;
  const margin = Math.max(0, Math.min(offsetHeight, spare / 2));
  box.scrollTop = Math.min(offsetTop - margin, Math.max(box.scrollTop, offsetTop + margin - spare));
  markOverflow(box);
}
