import createEngine from '../../web/generated/engine.js';

export const engine = await createEngine();

/** Runs a request in the WebAssembly engine, in slices of an odd size, and returns its JSON text. */
export function askWasmText(request, file = '') {
  const job = new engine.Job(JSON.stringify(request), file);
  while (!job.run(77_777));
  const result = job.result();
  job.delete();
  return result;
}

export function askWasm(request, file = '') {
  return JSON.parse(askWasmText(request, file));
}
