import index from '../../../levels/index.json';
import type { LevelText } from '../engine/types';

export interface BundledLevel {
  name: string;
  text: string;
  group?: string;
}

const texts = import.meta.glob<string>('../../../levels/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function textOf(file: string): string {
  return texts[`../../../levels/${file}`] ?? '';
}

/** A level's file has its header above the grid that a scene stores. */
export function isBundled(bundled: BundledLevel, level: LevelText): boolean {
  return bundled.name === level.name && bundled.text.endsWith(level.text);
}

/** Roughly from the easiest to the hardest. */
export const bundledLevels: BundledLevel[] = index.map(({ file, ...entry }) => ({
  ...entry,
  text: textOf(file),
}));

/** Where the coin hunt is usually played. */
export const officeLevel: BundledLevel = { name: 'Office', text: textOf('office.txt') };

/** What the page shows when it is opened without a link. */
export const exampleLevel: BundledLevel = { name: 'Three gaps', text: textOf('three-gaps.txt') };
