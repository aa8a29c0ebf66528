// Keeps each route's result in step with the scene. A route without inputs is searched for; one
// with inputs is measured. A change cancels the work that it outdates.

import { effect, signal, untracked } from '@preact/signals';
import { ask, Latest } from '../engine/engine';
import type {
  Analysis,
  PerturbRequest,
  Progress,
  Scene,
  SceneRoute,
  SolveRequest,
  Unsolved,
} from '../engine/types';
import { courseOf, isSameRequest, withSolution } from './edits';
import { messageOf } from './notice';
import { amend, opened } from './store';

export interface Measured {
  request: PerturbRequest;
  analysis: Analysis;
}

export type Failure = Unsolved | { status: 'error'; reason: string };

export interface RouteResult {
  /** While busy, `measured` and `failure` are the previous answer. */
  isBusy: boolean;
  measured?: Measured;
  failure?: Failure;
  /** Known only if this page did the searching. */
  search?: { expanded: number; milliseconds: number };
}

/** By the route's place in the scene. */
export const results = signal<readonly RouteResult[]>([]);
/** Apart from the results because it changes many times a second. */
export const progress = signal<Readonly<Record<number, Progress | undefined>>>({});

type Request = SolveRequest | PerturbRequest;

interface Work {
  request?: Request;
  latest: Latest;
}

const work: Work[] = [];

function requestFor(scene: Scene, { search, inputs }: SceneRoute): Request {
  const course = courseOf(scene);
  if (search && !inputs) return { ...course, search, budget: scene.budget, measure: false };
  return { ...course, inputs: inputs ?? [], timing_error: scene.timing_error, seed: scene.seed };
}

function update(slot: number, change: Partial<RouteResult>): void {
  const next = [...results.peek()];
  next[slot] = { isBusy: true, ...next[slot], ...change };
  results.value = next;
}

function fail(slot: number, failure: Failure): void {
  update(slot, { isBusy: false, failure, measured: undefined });
}

async function answer(slot: number, request: Request, signal: AbortSignal): Promise<void> {
  const onProgress = (latest?: Progress) => {
    progress.value = { ...progress.peek(), [slot]: latest };
  };
  onProgress(undefined);
  update(slot, { isBusy: true });
  if ('inputs' in request) {
    const analysis = await ask('perturb', request, { signal, onProgress });
    update(slot, { isBusy: false, measured: { request, analysis }, failure: undefined });
    return;
  }

  const began = performance.now();
  const solution = await ask('solve', request, { signal, onProgress });
  update(slot, {
    search: { expanded: solution.expanded, milliseconds: performance.now() - began },
  });
  if (solution.status === 'solved') {
    amend((scene) => withSolution(scene, slot, solution));
  } else {
    fail(slot, solution);
  }
}

function follow(scene: Scene): void {
  for (const dropped of work.splice(scene.routes.length)) dropped.latest.cancel();
  if (results.value.length > scene.routes.length) {
    results.value = results.value.slice(0, scene.routes.length);
  }
  scene.routes.forEach((route, slot) => {
    const request = requestFor(scene, route);
    work[slot] ??= { latest: new Latest() };
    const previous = work[slot].request;
    if (previous && isSameRequest(previous, request)) return;
    work[slot].request = request;
    const signal = work[slot].latest.begin();
    answer(slot, request, signal).catch((error) => {
      if (!signal.aborted) fail(slot, { status: 'error', reason: messageOf(error) });
    });
  });
}

export function keepResultsCurrent(): void {
  effect(() => {
    const scene = opened.value?.scene;
    if (scene) untracked(() => follow(scene));
  });
}
