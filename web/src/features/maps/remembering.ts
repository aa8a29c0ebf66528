// The user's choices for a map are remembered for any map with the same layers, which is usually
// one from the same game, and for the same file after its layers have changed.

import { encodeText } from '../../base/text';
import { ask } from '../../engine/engine';
import type { MapDescription, Mapping, MapRequest } from '../../engine/types';
import { keep, recordStores, type StoredMapping, stamp } from '../library';

function layersOf({ layers }: MapDescription): string[] {
  return layers.map(({ name }) => name).sort();
}

function recordFor(name: string, map: MapDescription): StoredMapping | undefined {
  const layers = layersOf(map);
  const records = recordStores.mappings.items.peek();
  const alike = records.filter((record) => record.layers.join('\n') === layers.join('\n'));
  const isNamesake = (record: StoredMapping) =>
    record.name === name && record.layers.some((layer) => layers.includes(layer));
  return alike.find(isNamesake) ?? alike[0] ?? records.find(isNamesake);
}

export async function recall(request: MapRequest, file: Uint8Array): Promise<Mapping | undefined> {
  const { map } = await ask('read_map', request, { file });
  const mapping = recordFor(request.name, map)?.mapping;
  if (!mapping) return undefined;
  // Damaged choices must not bar the map. The user is asked again instead.
  return ask('read_mapping', {}, { file: encodeText(JSON.stringify(mapping)) }).then(
    () => mapping,
    () => undefined,
  );
}

export function remember(name: string, map: MapDescription): Promise<void> {
  const before = recordFor(name, map);
  const id = before?.name === name ? before.id : undefined;
  return keep('mappings', { ...stamp(id), name, layers: layersOf(map), mapping: map.mapping });
}
