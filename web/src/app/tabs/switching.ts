// Going from tab to tab. The open scene goes along, except for a newcomer's first look at Learn.

import { batch } from '@preact/signals';
import type { LevelText, Scene } from '../../engine/types';
import { builtInExperiment, showExperiment } from '../../features/experiment/definition';
import { openLesson } from '../../features/learn/lessons';
import { exampleLevel, isBundled } from '../../scene/bundled-levels';
import { isSameLevel } from '../../scene/edits';
import { lessonIndex } from '../../scene/lessons';
import { beginOpening } from '../../scene/opening';
import { changeCount, current, edit, type Opened, replace } from '../../scene/store';
import { pauseSearch } from '../../view/search-clock';

/** What the first lesson took the place of, and that lesson's level as it was opened. */
let firstLook: { before: Opened; level: LevelText } | undefined;

async function lookAtFirstLesson(): Promise<void> {
  const before = current();
  await openLesson(0);
  firstLook = { before, level: current().scene.level };
}

/** The newcomer never asked for the lesson, so unless they have painted it, their scene returns. */
function endFirstLook(): void {
  if (
    firstLook &&
    lessonIndex.peek() === 0 &&
    isSameLevel(firstLook.level, current().scene.level)
  ) {
    replace(firstLook.before, { signal: beginOpening(), isNewChange: false });
  }
  firstLook = undefined;
}

export function openTab(tab: Scene['tab']): void {
  if (tab === current().scene.tab) return;
  pauseSearch();
  const isNewcomer = changeCount.peek() === 0 && isBundled(exampleLevel, current().scene.level);
  if (tab === 'learn' && isNewcomer) {
    lookAtFirstLesson();
    return;
  }
  batch(() => {
    endFirstLook();
    if (tab === 'experiment') {
      showExperiment(current().scene.experiment ?? builtInExperiment('thesis'));
    } else {
      edit((before) => ({ ...before, tab }));
    }
  });
}
