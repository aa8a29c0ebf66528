// Adding plays to the scene's heat map.

import { computed } from '@preact/signals';
import { messageOf } from '../../base/errors';
import { counted } from '../../base/format';
import { encodeText } from '../../base/text';
import { catalog } from '../../engine/catalog';
import { ask } from '../../engine/engine';
import type { HeatSource, Scene } from '../../engine/types';
import {
  courseOf,
  followsHeat,
  withExplore,
  withHeatMap,
  withPresetRoute,
} from '../../scene/edits';
import { bytesOf, save } from '../../scene/files';
import { attempt, notice } from '../../scene/notice';
import { current, edit, opened } from '../../scene/store';
import { Task, type Watching } from '../../ui/task';
import { recordStores, writeLibrary } from '../library';

const ownName = 'My plays';

export const gathering = new Task();

const levelText = computed(() => opened.value?.scene.level.text);

// Plays of a level that has since been closed or changed are of no use.
levelText.subscribe(() => gathering.cancel());

/** The library's plays of the open level. */
export const ownPlays = computed(() =>
  recordStores.plays.items.value.filter(({ course }) => course.level.text === levelText.value),
);

/** Ghosts would hide the heat, so they go when it first comes. */
function withSource(scene: Scene, source: HeatSource): Scene {
  const others = (scene.heat_map ?? []).filter(({ name }) => name !== source.name);
  const limit = catalog().limits.heat_sources;
  if (others.length >= limit) throw new Error(`a heat map has ${limit} sources at most`);
  const heated = withHeatMap(scene, [...others, source]);
  if (scene.heat_map || scene.routes.some(({ search }) => followsHeat(search))) return heated;
  return withExplore(withPresetRoute(heated, 'people', catalog().limits.routes), {
    ghosts: 'none',
    people: true,
  });
}

function gather(label: string, make: (watching: Watching) => Promise<HeatSource>): Promise<void> {
  return gathering.run(label, 'The plays could not be added', async (watching) => {
    const source = await make(watching);
    edit((scene) => withSource(scene, source));
  });
}

export function addSimulatedPlays(style: string, hunts: boolean): Promise<void> {
  const { scene } = current();
  return gather(`The simulated ${style} is playing`, async (watching) => {
    const request = { ...courseOf(scene), style, hunts, seed: scene.seed };
    return (await ask('simulate_plays', request, watching)).source;
  });
}

export function addOwnPlays(): Promise<void> {
  const request = { ...courseOf(current().scene), source: { name: ownName, plays: 0 } };
  const file = encodeText(writeLibrary({ plays: ownPlays.peek() }));
  return gather(
    'Reading your plays',
    async ({ signal }) => (await ask('read_plays', request, { file, signal })).source,
  );
}

/** Files that are picked together make one source. One that cannot be read spoils no other. */
export function addFiles(files: File[]): Promise<void> {
  if (files.length === 0) return Promise.resolve();
  const course = courseOf(current().scene);
  return gather(`Reading ${counted(files.length, 'file')}`, async ({ signal, onProgress }) => {
    let source: HeatSource = { name: '', plays: 0, simulated: false, runs: [] };
    const used: string[] = [];
    const remarks: string[] = [];
    for (const [index, file] of files.entries()) {
      try {
        const options = { file: await bytesOf(file), signal };
        const read = await ask('read_plays', { ...course, source }, options);
        source = read.source;
        if (read.added > 0) used.push(file.name);
        remarks.push(...read.warnings.map((warning) => `${file.name}: ${warning}`));
      } catch (error) {
        signal.throwIfAborted();
        remarks.push(`${file.name} was left out: ${messageOf(error)}`);
      }
      onProgress({ share: (index + 1) / files.length });
    }
    const rest = remarks.length > 3 ? `; and ${remarks.length - 3} more` : '';
    const text = remarks.slice(0, 3).join('; ') + rest;
    if (source.plays === 0) throw new Error(text);
    notice.value = text ? { kind: 'info', text: `${text}.` } : undefined;
    return {
      ...source,
      name: used.length > 1 ? `${used[0]} and ${used.length - 1} more` : used.join(),
    };
  });
}

export function removeSource(name: string): void {
  edit((scene) =>
    withHeatMap(
      scene,
      (scene.heat_map ?? []).filter((source) => source.name !== name),
    ),
  );
}

export function saveHeatMap(): Promise<void> {
  const { scene } = current();
  return attempt('The heat map could not be saved', async () => {
    const { text } = await ask('write_heat', { ...courseOf(scene), heat_map: scene.heat_map });
    save(text, 'json', scene.level.name, 'heat');
  });
}
