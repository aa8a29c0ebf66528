// The engine comes as two WebAssembly modules: a small starter, which is all that the first routes
// wait for, and the whole. Each is fetched on first need and compiled once, for all the workers.

import engineAddress from '../../generated/engine.wasm?url';
import starterAddress from '../../generated/starter.wasm?url';
import type { EngineModule } from './protocol';
import type { Commands, StarterCommands } from './types';

/** The type checker holds this to the engine's own list. */
const inStarter: Record<keyof StarterCommands, true> = {
  catalog: true,
  read_own_level: true,
  read_header: true,
  write_header: true,
  migrate_record: true,
  describe_physics: true,
  describe_search: true,
  inspect: true,
  new_scene: true,
  make_link: true,
  open_link: true,
  solve: true,
  perturb: true,
  retime: true,
};

const addresses = { starter: starterAddress, engine: engineAddress };
const modules = new Map<EngineModule['name'], Promise<EngineModule>>();

let hasWholeEngine = false;

async function compile(address: string): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`status ${response.status}`);
  // Only a server that names the type lets compiling begin during the download.
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

async function load(name: EngineModule['name']): Promise<EngineModule> {
  try {
    const compiled = await compile(addresses[name]);
    hasWholeEngine ||= name === 'engine';
    return { name, compiled };
  } catch (cause) {
    // The next request tries again.
    modules.delete(name);
    throw new Error('the engine could not be loaded', { cause });
  }
}

export function moduleNamed(name: EngineModule['name']): Promise<EngineModule> {
  const module = modules.get(name) ?? load(name);
  modules.set(name, module);
  return module;
}

/** The whole engine searches faster, so it takes over once it is here. */
export function moduleFor(command: keyof Commands): Promise<EngineModule> {
  return moduleNamed(command in inStarter && !hasWholeEngine ? 'starter' : 'engine');
}
