/** Scrolls to a part of the page and takes the focus along, so that Tab carries on from there. */
export function goTo(selector: string, block: ScrollLogicalPosition = 'start'): void {
  const part = document.querySelector<HTMLElement>(selector);
  if (!part) return;
  if (!part.hasAttribute('tabindex')) part.tabIndex = -1;
  part.focus({ preventScroll: true });
  part.scrollIntoView({ block });
}
