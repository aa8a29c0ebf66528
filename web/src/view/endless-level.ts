// The endless runner's level takes the place of the scene's in the picture.

import { signal } from '@preact/signals';
import type { Cell } from '../engine/types';
import type { LevelShape } from './camera';

export const endlessShape: LevelShape = { width: 10_000, height: 16, isEndless: true };

/** The flag marks the user's best, once that block has been built. */
export const endlessMarkers = signal<{ start: Cell; flag?: Cell }>({ start: { col: -1, row: 0 } });
