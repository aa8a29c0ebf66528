// Adds an exported library to this one. It never replaces a record.

import { counted, formatCount, listOf } from '../../base/format';
import { encodeText } from '../../base/text';
import { ask } from '../../engine/engine';
import { chooseFile, decodeText } from '../../scene/files';
import { attempt, notice } from '../../scene/notice';
import { loadLibrary, recordStores, warnOfStorage } from './library';
import { faultIn, type Library, mostFileBytes, readLibrary } from './library-file';
import { contentOf, newId, nouns, type RecordKind, type Records, recordKinds } from './records';

function fileOf(content: object): Uint8Array {
  return encodeText(JSON.stringify(content));
}

const deepChecks: { [Kind in RecordKind]: (record: Records[Kind]) => Promise<unknown> } = {
  levels: ({ course }) => ask('simulate', { ...course, inputs: [], frames: 0 }),
  profiles: ({ physics }) => ask('describe_physics', { physics }),
  mappings: ({ mapping }) => ask('read_mapping', {}, { file: fileOf(mapping) }),
  scorecards: ({ scorecard }) => ask('describe_scorecard', { scorecard }),
  models: ({ model }) => ask('read_model', {}, { file: fileOf(model) }),
  plays: ({ course, inputs }) => ask('simulate', { ...course, inputs, frames: 0 }),
};

interface Addition {
  kind: RecordKind;
  count: number;
  store: () => Promise<boolean>;
}

/** A record whose id is taken by one with other content comes in beside it. */
async function check<Kind extends RecordKind>(kind: Kind, library: Library): Promise<Addition> {
  const here = recordStores[kind].items.peek();
  const contents = new Set(here.map(contentOf));
  const ids = new Set(here.map(({ id }) => id));
  const added: Records[Kind][] = [];
  for (const [index, record] of library[kind].entries()) {
    if (contents.has(contentOf(record))) continue;
    await deepChecks[kind](record).catch((error) => {
      throw faultIn(kind, index, error);
    });
    added.push(ids.has(record.id) ? { ...record, id: newId() } : record);
    contents.add(contentOf(record));
    ids.add(record.id);
  }
  return { kind, count: added.length, store: () => recordStores[kind].keep(added) };
}

function report(additions: Addition[], library: Library): string {
  const added = additions.filter(({ count }) => count > 0);
  const repeats = additions.reduce((sum, { kind, count }) => sum + library[kind].length - count, 0);
  const list = listOf(added.map(({ kind, count }) => counted(count, nouns[kind])));
  const aside = `; ${formatCount(repeats)} ${repeats === 1 ? 'was' : 'were'} here already`;
  return `Imported ${list || 'nothing'}${repeats > 0 ? aside : ''}.`;
}

/** Adds all of a file's records that are new or, if any is damaged, none. */
export async function importLibrary(file: Blob): Promise<void> {
  if (file.size > mostFileBytes) {
    throw new Error(`the file is over the limit of ${mostFileBytes / 2 ** 20} MB`);
  }
  const library = readLibrary(await decodeText(new Uint8Array(await file.arrayBuffer())));
  await loadLibrary();
  const additions: Addition[] = [];
  for (const kind of recordKinds) additions.push(await check(kind, library));
  await Promise.all(additions.map(({ store }) => store()));
  notice.value = { kind: 'info', text: report(additions, library) };
  warnOfStorage();
}

export function chooseImport(): void {
  chooseFile((file) => attempt(`${file.name} could not be imported`, () => importLibrary(file)));
}
