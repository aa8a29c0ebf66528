// Import this in a test of page logic that asks the catalog.

import { loadCatalog } from '../../web/src/engine/catalog';
import { askWasm } from './wasm';

await loadCatalog(askWasm({ command: 'catalog' }));
