// The trials of recent experiments, in the browser's IndexedDB, so that an interrupted one resumes.
// They can all be computed again, so storage that fails is no error.

import { createStore, delMany, get, getMany, keys, set, type UseStore } from 'idb-keyval';

const entryVersion = 1;
const mostExperiments = 12;
const recentKey = 'recent';

/** Stored under [the experiment's fingerprint, the first of its iterations]. */
interface Page {
  version: number;
  lines: string[];
}

let database: UseStore | undefined;

function store(): UseStore {
  database ??= createStore('leeway-experiments', 'trials');
  return database;
}

async function pageKeys(isWanted: (fingerprint: string) => boolean): Promise<IDBValidKey[]> {
  return (await keys(store())).filter((key) => Array.isArray(key) && isWanted(String(key[0])));
}

async function keepOnlyRecent(newest: string): Promise<void> {
  const stored = await get(recentKey, store());
  const before = Array.isArray(stored) ? stored : [];
  const recent = [...new Set([newest, ...before])].slice(0, mostExperiments);
  await set(recentKey, recent, store());
  await delMany(await pageKeys((fingerprint) => !recent.includes(fingerprint)), store());
}

export async function readStoredTrials(fingerprint: string): Promise<string[]> {
  try {
    await keepOnlyRecent(fingerprint);
    const pages = await getMany<Page | undefined>(
      await pageKeys((of) => of === fingerprint),
      store(),
    );
    return pages.flatMap((page) => (page?.version === entryVersion ? page.lines : []));
  } catch {
    return [];
  }
}

/** Resolves to whether they were stored. */
export async function storeTrials(fingerprint: string, lines: string[]): Promise<boolean> {
  try {
    const page: Page = { version: entryVersion, lines };
    await set([fingerprint, JSON.parse(lines[0] ?? '').iteration], page, store());
    return true;
  } catch {
    return false;
  }
}

export async function clearStoredTrials(fingerprint: string): Promise<void> {
  try {
    await delMany(await pageKeys((of) => of === fingerprint), store());
  } catch {
    // Then nothing can be read from it either.
  }
}
