// Opens the links that arrive in the address bar, and has it follow the scene from then on.

import { effect, signal } from '@preact/signals';
import { messageOf } from '../base/errors';
import { ask } from '../engine/engine';
import { type Arrival, arrive, hasWrittenWithin, write } from './history';
import { notice } from './notice';
import { beginOpening, openWhole } from './opening';
import { openExample } from './opening-levels';
import { changeCount, opened } from './store';
import { stashScene, takeStashedScene } from './unsaved-scene';

/** From asking for a reload until the old page is gone. */
const slowestReloadMs = 10_000;

/** Why the link that the page was opened with shows nothing. */
export const linkError = signal<string | undefined>(undefined);

let arrivalChangeCount = 0;

async function openAddress(arrival: Arrival): Promise<void> {
  arrivalChangeCount = changeCount.peek();
  const fragment = location.hash.slice(1);
  if (fragment === '') return openExample({ isNewChange: false });

  const signal = beginOpening();
  try {
    const unsaved = await takeStashedScene();
    if (unsaved) return await openWhole(unsaved.scene, { signal, own: unsaved.own });
    const { scene } = await ask('open_link', { fragment }, { signal });
    await openWhole(scene, { ...arrival, signal, isNewChange: false });
    notice.value = undefined;
  } catch (error) {
    if (signal.aborted) return;
    if (opened.peek()) {
      const text = `That link could not be opened: ${messageOf(error)}. This is still the previous scene.`;
      notice.value = { kind: 'error', text };
    } else {
      linkError.value = messageOf(error);
    }
  }
}

export function followAddress(): void {
  effect(() => {
    const state = opened.value;
    if (!state) return;
    const { scene } = state;
    const subject = (scene.tab === 'experiment' && scene.experiment) || scene.level;
    document.title = `${subject.name} · Leeway`;
    write(state);
  });
  addEventListener('popstate', () => arrive(openAddress));
  addEventListener('pagehide', () => {
    const hasChanged = changeCount.peek() !== arrivalChangeCount;
    if (hasChanged && hasWrittenWithin(slowestReloadMs)) stashScene(opened.peek());
  });
  arrive(openAddress);
}
