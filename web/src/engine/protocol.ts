// Messages between the page and a worker. A worker has one job at a time, and answers each
// `start` with exactly one `done`, `cancelled` or `crashed`. The engine's JSON travels as text.

export interface EngineModule {
  name: 'starter' | 'engine';
  compiled: WebAssembly.Module;
}

export interface Task {
  module: EngineModule;
  request: string;
  file?: Uint8Array;
}

export type ToWorker = { type: 'start'; task: Task } | { type: 'cancel' };

export type FromWorker =
  | { type: 'ready' }
  | { type: 'progress'; progress: string }
  | { type: 'done'; result: string; attachment: ArrayBuffer; heapBytes: number }
  | { type: 'cancelled'; heapBytes: number }
  | { type: 'crashed'; message: string };
