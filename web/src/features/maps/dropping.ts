import { ask } from '../../engine/engine';
import type { Mapping, Reading } from '../../engine/types';
import { bytesOf, kindOf, type PickedFile, stem } from '../../scene/files';
import { addCompanions, importMap } from './importing';
import { companionsOf, isMapFile, mayBeCompanion } from './map-files';
import { recall } from './remembering';

const pictureEnding = /\.(png|jpe?g|gif|webp|aseprite|ase|tiled-\w+)$/i;

async function mappingAmong(files: PickedFile[]): Promise<Mapping | undefined> {
  for (const { path, file } of files) {
    if (path.endsWith('.json') && (await kindOf(file)) === 'mapping') {
      return (await ask('read_mapping', {}, { file: await bytesOf(file) })).mapping;
    }
  }
  return undefined;
}

/** Takes one map with the files that go with it, or files that the map at hand lacks. */
export async function openAsMap(files: PickedFile[]): Promise<boolean> {
  const areMaps = await Promise.all(files.map(isMapFile));
  const [map, ...moreMaps] = files.filter((_, index) => areMaps[index]);
  if (!map) return addCompanions(files);
  const others = files.filter((file) => file !== map);
  const belongs = (file: PickedFile) => mayBeCompanion(file) || pictureEnding.test(file.path);
  if (moreMaps.length > 0 || others.length === 0 || !others.every(belongs)) return false;
  await importMap(stem(map.file), map.file, others, await mappingAmong(others));
  return true;
}

/** How to read one file of many without asking: a map as the user has said before, if they have. */
export async function mapReading(picked: PickedFile, all: PickedFile[]): Promise<Partial<Reading>> {
  if (!(await isMapFile(picked))) return {};
  const file = await bytesOf(picked.file);
  const companions = await companionsOf(file, all);
  const request = { name: stem(picked.file), companions, index: 0 };
  // Reading its levels reports any fault.
  return { companions, mapping: await recall(request, file).catch(() => undefined) };
}

/** Whether a file is a room that an LDtk project among the others would read anyway. */
export function isRoomOfProject({ path }: PickedFile, all: PickedFile[]): boolean {
  const project = path.replace(/\/[^/]*\.ldtkl$/, '.ldtk');
  return project !== path && all.some((other) => other.path === project);
}
