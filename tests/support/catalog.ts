// Import this in a test of page logic that asks the catalog or the page's own engine.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalog } from '../../web/src/engine/catalog';
import { loadImmediateEngine } from '../../web/src/engine/immediate';
import { root } from './project';
import { askWasm } from './wasm';

const starter = readFileSync(join(root, 'web/generated/starter.wasm'));
await loadImmediateEngine(await WebAssembly.compile(starter));
await loadCatalog(askWasm({ command: 'catalog' }));
