// Keeps a request from the engine, so that a test can act while the page waits for the answer.

import { expect } from '@playwright/test';

/** Holds the next request of a command, until the page's `carryOn()` is called. */
export function holdBack(page, command) {
  return page.evaluate((name) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (!message.task?.requests[0].includes(`"${name}"`)) return postMessage.call(this, message);
      Worker.prototype.postMessage = postMessage;
      window.carryOn = () => postMessage.call(this, message);
    };
  }, command);
}

export function expectHeld(page) {
  return expect.poll(() => page.evaluate(() => 'carryOn' in window)).toBe(true);
}
