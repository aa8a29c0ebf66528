/** Long enough that the first digits of a number do not each start a search. */
export const typingPauseMs = 350;

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, [type=text], [type=number]');
}
