// Keeps the address bar holding the scene's link, and opens the links that arrive in it.

import { effect, signal } from '@preact/signals';
import { isEmbedded } from '../app/mode';
import { ask, Latest } from '../engine/engine';
import type { Scene } from '../engine/types';
import { attempt, messageOf, notice } from './notice';
import { beginOpening, openExample } from './opening';
import { changeCount, open, opened } from './store';

/** Safari refuses more than 100 history calls in 10 seconds, and a drag would make that many. */
const leastIntervalMs = 150;

/** Why the link that the page was opened with shows nothing. */
export const linkError = signal<string | undefined>(undefined);

const writing = new Latest();
let writtenChangeCount = 0;
let writtenAt = Number.NEGATIVE_INFINITY;

export async function linkTo(scene: Scene, signal?: AbortSignal): Promise<string> {
  const { fragment } = await ask('make_link', { scene }, { signal });
  return new URL(`#${fragment}`, location.href).href;
}

async function writeAddress(scene: Scene): Promise<void> {
  const signal = writing.begin();
  const wait = writtenAt + leastIntervalMs - performance.now();
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  const link = await linkTo(scene, signal);

  const isNewEntry = changeCount.peek() !== writtenChangeCount;
  writtenChangeCount = changeCount.peek();
  writtenAt = performance.now();
  if (link === location.href) return;
  // A frame's entries would join the history of the page around it.
  if (isNewEntry && !isEmbedded) {
    history.pushState({ isChange: true }, '', link);
  } else {
    history.replaceState(history.state, '', link);
  }
}

async function openAddress(): Promise<void> {
  writing.cancel();
  writtenChangeCount = changeCount.peek();
  const fragment = location.hash.slice(1);
  if (fragment === '') return openExample({ isNewChange: false });

  const signal = beginOpening();
  try {
    const { scene } = await ask('open_link', { fragment }, { signal });
    await open(scene, signal, false);
    notice.value = undefined;
  } catch (error) {
    if (signal.aborted) return;
    const scene = opened.peek()?.scene;
    if (scene) {
      const text = `That link could not be opened: ${messageOf(error)}. This is still the previous scene.`;
      notice.value = { kind: 'error', text };
      await writeAddress(scene);
    } else {
      linkError.value = messageOf(error);
    }
  }
}

export function followAddress(): void {
  effect(() => {
    const scene = opened.value?.scene;
    if (!scene) return;
    const subject = (scene.tab === 'experiment' && scene.experiment) || scene.level;
    document.title = `${subject.name} · Leeway`;
    attempt('The link could not be updated', () => writeAddress(scene));
  });
  const onArrival = () => attempt('The link could not be opened', openAddress);
  addEventListener('popstate', onArrival);
  onArrival();
}
