// The models in the library, and which of them is in use.

import { computed, signal } from '@preact/signals';
import { ask } from '../../engine/engine';
import type { Demonstration, Method, ModelFile } from '../../engine/types';
import { bytesOf, save } from '../../scene/files';
import { attempt, notice } from '../../scene/notice';
import { keep, recordStores, stamp } from '../library';

export const methodNames: Record<Method, string> = {
  fitted: 'Fitted player',
  scripting: 'Dynamic scripting',
  neuroevolution: 'Neuroevolution',
  backpropagation: 'Backpropagation',
  baseline: 'Forward jumping',
};

export const chosenId = signal<string | undefined>(undefined);
export const chosenMethod = signal<Method>('fitted');

/** The newest, until the user picks another. */
export const chosen = computed(() => {
  const records = recordStores.models.items.value;
  return records.find(({ id }) => id === chosenId.value) ?? records[0];
});

export function keepModel(model: ModelFile, samples: Demonstration[] = []): Promise<void> {
  const record = { ...stamp(), model, samples };
  chosenId.value = record.id;
  return keep('models', record);
}

export function exportModel(model: ModelFile): void {
  save(`${JSON.stringify(model)}\n`, 'json', model.name, 'model');
}

export async function adoptModel(model: ModelFile): Promise<void> {
  const text = JSON.stringify(model);
  const known = recordStores.models.items
    .peek()
    .find((kept) => JSON.stringify(kept.model) === text);
  notice.value = {
    kind: 'info',
    text: `The model of ${model.name} is in your library, under Plays like you in the Play tab.`,
  };
  chosenId.value = known?.id;
  if (!known) await keepModel(model);
}

export function importModel(file: File): Promise<void> {
  return attempt(`${file.name} could not be imported`, async () => {
    await adoptModel((await ask('read_model', {}, { file: await bytesOf(file) })).model);
  });
}
