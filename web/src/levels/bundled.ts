import index from '../../../levels/index.json';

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

/** Roughly from the easiest to the hardest. */
export const bundledLevels: BundledLevel[] = index.map(({ file, ...entry }) => ({
  ...entry,
  text: textOf(file),
}));

/** What the page shows when it is opened without a link. */
export const exampleLevel: BundledLevel = { name: 'Three gaps', text: textOf('three-gaps.txt') };
