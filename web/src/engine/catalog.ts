import type { Catalog, Parameter, Physics } from './catalog-types';
import { ask } from './engine';
import type { PhysicsSource } from './types';

let loaded: Catalog | undefined;

export async function loadCatalog(): Promise<void> {
  loaded = await ask('catalog', {});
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

export function physicsNamed(name: string): Physics {
  return required(
    catalog().physics.find((physics) => physics.name === name),
    name,
  );
}

export function physicsName(source: PhysicsSource): string {
  return typeof source === 'string' ? source : source.name;
}

export function physicsLabel(source: PhysicsSource): string {
  if (typeof source !== 'string') return source.label;
  return catalog().physics.find(({ name }) => name === source)?.label ?? source;
}

export function parameterNamed(key: string, table?: keyof Catalog['parameters']): Parameter {
  const all = table ? catalog().parameters[table] : Object.values(catalog().parameters).flat();
  return required(
    all.find((parameter) => parameter.key === key),
    key,
  );
}

const legends = new Map<string, Map<string, number>>();

/** Each tile's number in src/level/tile.hpp. A user's own dialect is taken for Leeway's. */
export function tilesByCharacter(dialect: string): Map<string, number> {
  const known = legends.get(dialect);
  if (known) return known;
  const named = (wanted: string) => catalog().dialects.find(({ name }) => name === wanted);
  const { legend } = required(named(dialect) ?? named('leeway'), dialect);
  const tiles = new Map(legend.map(({ character, tile }) => [character, tile]));
  legends.set(dialect, tiles);
  return tiles;
}
