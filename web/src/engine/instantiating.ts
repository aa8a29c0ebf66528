/** Runs one of Emscripten's loaders on a compiled module, so that it does not fetch its own. */
export function instantiate<Made>(
  load: (options: object) => Promise<Made>,
  compiled: WebAssembly.Module,
  options: object = {},
): Promise<Made> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, accept: (made: unknown) => void) =>
      WebAssembly.instantiate(compiled, imports).then(accept).catch(reject);
    load({ ...options, instantiateWasm }).then(resolve, reject);
  });
}
