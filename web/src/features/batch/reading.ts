import { messageOf } from '../../base/errors';
import { ask } from '../../engine/engine';
import type { Legend, ReadLevel } from '../../engine/types';
import { bytesOf, type PickedFile, stem } from '../../scene/files';
import { isRoomOfProject, mapReading } from '../maps';

export interface FileLevels {
  path: string;
  levels: (ReadLevel | { error: string })[];
  skipped?: string;
}

/** One file of many, some of which may go with it. A fault takes the place of its levels. */
export async function readLevelsIn(
  picked: PickedFile,
  all: PickedFile[],
  { legend, isBulk }: { legend?: Legend; isBulk?: boolean },
): Promise<FileLevels> {
  const { path, file } = picked;
  if (isRoomOfProject(picked, all)) return { path, levels: [] };
  try {
    const request = { name: stem(file), legend, ...(await mapReading(picked, all)) };
    const options = { file: await bytesOf(file), isBulk };
    return { path, ...(await ask('read_levels', request, options)) };
  } catch (error) {
    return { path, levels: [{ error: messageOf(error) }] };
  }
}
