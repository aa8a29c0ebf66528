import { ask } from './engine';
import type {
  Catalog,
  DescribedParameter,
  DescribedPhysics,
  DescribedTile,
  Profile,
  Tile,
} from './types';

let loaded: Catalog | undefined;

export async function loadCatalog(source = ask('catalog', {})): Promise<void> {
  loaded = await source;
}

/** What the engine offers. The page renders nothing that needs it before it has loaded. */
export function catalog(): Catalog {
  if (!loaded) throw new Error('the engine has not loaded');
  return loaded;
}

function required<Entry>(entry: Entry | undefined, name: string): Entry {
  if (!entry) throw new Error(`the engine does not know ${name}`);
  return entry;
}

export function physicsNamed(name: string): DescribedPhysics {
  return required(
    catalog().physics.find((physics) => physics.name === name),
    name,
  );
}

export function physicsName(source: Profile): string {
  return typeof source === 'string' ? source : source.name;
}

export function physicsLabel(source: Profile): string {
  if (typeof source !== 'string') return source.label;
  return catalog().physics.find(({ name }) => name === source)?.label ?? source;
}

export function parameterNamed(
  key: string,
  table?: keyof Catalog['parameters'],
): DescribedParameter {
  const all = table ? catalog().parameters[table] : Object.values(catalog().parameters).flat();
  return required(
    all.find((parameter) => parameter.key === key),
    key,
  );
}

export function tileNumber(name: Tile): number {
  return required(
    catalog().tiles.find((tile) => tile.name === name),
    name,
  ).number;
}

let tilesByNumber: Map<number, DescribedTile> | undefined;

export function tileNumbered(number: number | undefined): DescribedTile | undefined {
  tilesByNumber ??= new Map(catalog().tiles.map((tile) => [tile.number, tile]));
  return number === undefined ? undefined : tilesByNumber.get(number);
}

const legends = new Map<string, Map<string, number>>();

/** The number of each character's tile. A user's own dialect is taken for Leeway's. */
export function tilesByCharacter(dialect: string): Map<string, number> {
  const known = legends.get(dialect);
  if (known) return known;
  const named = (wanted: string) => catalog().dialects.find(({ name }) => name === wanted);
  const { legend } = required(named(dialect) ?? named('leeway'), dialect);
  const tiles = new Map(legend.map(({ character, tile }) => [character, tile]));
  legends.set(dialect, tiles);
  return tiles;
}
