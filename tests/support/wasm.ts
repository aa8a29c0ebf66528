import createEngine from '../../web/generated/engine.js';

export const engine = await createEngine();

/** Runs a request, or its text, in the WebAssembly engine, in slices of an odd size. */
function finish(request, file) {
  const job = new engine.Job(typeof request === 'string' ? request : JSON.stringify(request), file);
  while (!job.run(77_777));
  const output = { text: job.result(), attachment: job.attachment().slice().buffer };
  job.delete();
  return output;
}

export function askWasmText(request, file = '') {
  return finish(request, file).text;
}

export function askWasm(request, file = '') {
  const { text, attachment } = finish(request, file);
  return { ...JSON.parse(text), ...(attachment.byteLength > 0 && { attachment }) };
}
