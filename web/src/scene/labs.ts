// Where the scene is. A lab is either a tab of the scene or one of its games besides the level.

import { computed } from '@preact/signals';
import { catalog } from '../engine/catalog';
import type { Experiment, PlaySettings, Scene } from '../engine/types';
import { withPlay } from './edits';
import { activeGame, isPlayingForTest } from './games';
import { isInHeatLab, opened } from './store';

/** As the header shows them. */
export const tabs = ['explore', 'play', 'learn', 'labs'] as const;
export type Tab = (typeof tabs)[number];

const labGames = ['runner', 'hunt', 'imitation', 'agents', 'blind'] as const;
type LabGame = Exclude<PlaySettings['game'], 'level'>;

export type Lab = Exclude<Scene['tab'], Tab> | LabGame;

/** `labs` is their index. */
export type Destination = Tab | Lab;

function isTab(destination: Destination): destination is Tab {
  return tabs.some((tab) => tab === destination);
}

function isLabGame(destination: Destination): destination is LabGame {
  return labGames.some((game) => game === destination);
}

export const whereabouts = computed<Destination | undefined>(() => {
  const tab = opened.value?.scene.tab;
  if (tab !== 'play') return tab;
  if (activeGame.value !== 'level') return activeGame.value;
  return isPlayingForTest.value ? 'blind' : 'play';
});

export const activeLab = computed(() => {
  const here = whereabouts.value;
  return here && !isTab(here) ? here : undefined;
});

export const activeTab = computed<Tab | undefined>(() => {
  const here = whereabouts.value;
  return !here || isTab(here) ? here : 'labs';
});

/** Of the labs, only the heat maps show the routes that the scene's searches find. */
export const showsSearchedRoutes = computed(() => activeTab.value !== 'labs' || isInHeatLab.value);

export function builtInExperiment(name: string): Experiment {
  const found = catalog().experiments.find((listed) => listed.name === name);
  if (!found) throw new Error(`the engine has no experiment ${name}`);
  return found;
}

export function movedTo(scene: Scene, destination: Destination): Scene {
  if (isLabGame(destination)) return withPlay({ ...scene, tab: 'play' }, { game: destination });
  const moved = { ...scene, tab: destination };
  if (destination === 'play') return withPlay(moved, { game: 'level' });
  if (destination === 'experiment') moved.experiment ??= builtInExperiment('thesis');
  return moved;
}
