// Messages between the page and a worker. A worker has one job at a time, and answers each
// `start` with exactly one `done`, `cancelled` or `crashed`. The engine's JSON travels as text.

export interface EngineModule {
  name: 'starter' | 'engine';
  compiled: WebAssembly.Module;
}

export interface Task {
  module: EngineModule;
  /** They are answered in turn, and the answers sent together. */
  requests: string[];
  file?: Uint8Array;
}

export interface Output {
  result: string;
  attachment: ArrayBuffer;
}

export type ToWorker = { type: 'start'; task: Task } | { type: 'cancel' };

export type FromWorker =
  | { type: 'ready' }
  | { type: 'progress'; progress: string }
  | { type: 'done'; outputs: Output[]; heapBytes: number }
  | { type: 'cancelled'; heapBytes: number }
  | { type: 'crashed'; message: string };
