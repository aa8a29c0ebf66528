// Loads the view onto the page's one canvas: at first without the Inspector, which few visits use.

import { computed, effect, signal, untracked } from '@preact/signals';
import type { MainModule } from '../../generated/inspecting_view.js';
import createStarter from '../../generated/starter.js';
import { instantiate } from '../engine/instantiating';
import { moduleNamed } from '../engine/modules';
import { hasShownAnswer } from '../scene/first-answer';
import { attempt } from '../scene/notice';
import { canvas, hasBeenShown } from './canvas';
import { drawState } from './draw-state';
import { listenToGestures } from './gestures';
import { type CourseListener, Picture, picture, pictureState } from './picture';

function addInspectorWhenOpened(shown: Picture): void {
  const isOpen = computed(() => drawState.value.inspector);
  const module = signal<MainModule | undefined>(undefined);
  let isAsked = false;
  effect(() => {
    if (!isOpen.value || isAsked) return;
    isAsked = true;
    attempt('The Inspector could not be loaded', async () => {
      try {
        const { default: createModule } = await import('../../generated/inspecting_view.js');
        module.value = await createModule({ canvas });
      } finally {
        isAsked = module.peek() !== undefined;
      }
    });
  });
  // Not at once: the user may have begun a play meanwhile, or the context may have been lost.
  const stop = effect(() => {
    const loaded = module.value;
    if (!loaded || !isOpen.value || pictureState.value !== 'ready') return;
    if (canvas.getContext('webgl2')?.isContextLost()) return;
    untracked(() => shown.changeView(() => new loaded.View()));
    stop();
  });
}

/** Without WebGL2 the rest of the page still works. */
async function startPicture(onCourse: CourseListener): Promise<void> {
  listenToGestures(() => picture.peek()?.wantsPointer() ?? false);
  try {
    const { compiled } = await moduleNamed('starter');
    const module = await instantiate(createStarter, compiled, { canvas });
    picture.value = new Picture(new module.View(), onCourse);
    pictureState.value = 'ready';
    addInspectorWhenOpened(picture.value);
  } catch {
    pictureState.value = 'unavailable';
    hasShownAnswer.value = true;
  }
}

export function startPictureWhenShown(onCourse: CourseListener): void {
  effect(() => {
    if (hasBeenShown.value) untracked(() => startPicture(onCourse));
  });
}
