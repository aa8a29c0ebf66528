// The browser's storage as plain data, in the shape of tests/frozen/1.0/browser/storage.json.

import { linkToExample } from './page';

async function fill({ indexedDB: databases = [], localStorage: local, sessionStorage: session }) {
  Object.assign(localStorage, local);
  Object.assign(sessionStorage, session);
  for (const { database, version, store, entries } of databases) {
    const opening = indexedDB.open(database, version);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store);
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction(store, 'readwrite');
    for (const [key, value] of entries) transaction.objectStore(store).put(value, key);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    opening.result.close();
  }
}

/** As if the page had left this behind, and had then been reloaded. */
export async function reloadWith(page, storage, address = linkToExample()) {
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(address);
  await page.evaluate(fill, storage);
  await page.unroute('**/*');
  await page.reload();
}

/** As [key, value] pairs. The page must have made the database already. */
export function entriesIn(page, { database, store }) {
  const read = async ([databaseName, storeName]) => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const opened = await resultOf(indexedDB.open(databaseName));
    const shelf = opened.transaction(storeName).objectStore(storeName);
    const [keys, values] = await Promise.all([shelf.getAllKeys(), shelf.getAll()].map(resultOf));
    return keys.map((key, index) => [key, values[index]]);
  };
  return page.evaluate(read, [database, store]);
}
