// Keeps each route's result in step with the scene. A route without inputs is searched for; one
// with inputs is measured. A change cancels the work that it outdates.

import { effect, signal, untracked } from '@preact/signals';
import { ask, Latest } from '../engine/engine';
import type {
  Analysis,
  Input,
  PerturbRequest,
  Progress,
  Scene,
  SceneRoute,
  SolveRequest,
  Unsolved,
} from '../engine/types';
import { Drafts } from './drafts';
import { courseOf, isSameRequest, plansForError, searchRequest, withSolution } from './edits';
import { messageOf } from './notice';
import { amend, current, opened } from './store';

export interface Measured {
  request: PerturbRequest;
  analysis: Analysis;
}

export type Failure = Unsolved | { status: 'error'; reason: string };

export interface RouteResult {
  /** While busy, `measured` and `failure` are the previous answer, unless it is a draft. */
  isBusy: boolean;
  /** Whether `measured` is the best route so far of a search that is still improving it. */
  isDraft?: boolean;
  measured?: Measured;
  failure?: Failure;
  /** Known only if this page did the searching. */
  search?: { expanded: number; milliseconds: number; warnings: string[] };
}

/** By the route's place in the scene. */
export const results = signal<readonly RouteResult[]>([]);
/** Apart from the results because it changes many times a second. */
export const progress = signal<Readonly<Record<number, Progress | undefined>>>({});

type Request = SolveRequest | PerturbRequest;

interface Work {
  request?: Request;
  /** The latest search asked for, without its timing error. */
  searched?: SolveRequest;
  latest: Latest;
}

const work: Work[] = [];

function measuring(scene: Scene, inputs: Input[]): PerturbRequest {
  return { ...courseOf(scene), inputs, timing_error: scene.timing_error, seed: scene.seed };
}

function requestFor(scene: Scene, { search, inputs }: SceneRoute): Request {
  if (!search || inputs) return measuring(scene, inputs ?? []);
  const timing_error = plansForError(search) ? scene.timing_error : undefined;
  return { ...searchRequest(scene, search), timing_error, measure: false };
}

function update(slot: number, change: Partial<RouteResult>): void {
  const next = [...results.peek()];
  next[slot] = { isBusy: true, ...next[slot], ...change };
  results.value = next;
}

function fail(slot: number, failure: Failure): void {
  update(slot, { isBusy: false, isDraft: false, failure, measured: undefined });
}

function report(slot: number, latest?: Progress): void {
  progress.value = { ...progress.peek(), [slot]: latest };
}

async function measure(slot: number, request: PerturbRequest, signal: AbortSignal): Promise<void> {
  update(slot, { isBusy: true });
  const onProgress = (latest: Progress) => report(slot, latest);
  const analysis = await ask('perturb', request, { signal, onProgress });
  const measured = { request, analysis };
  update(slot, { isBusy: false, isDraft: false, measured, failure: undefined });
}

/** `head` is the route of a search that differed only in its timing error, and so a fair start. */
async function search(
  slot: number,
  request: SolveRequest,
  signal: AbortSignal,
  head?: Input[],
): Promise<void> {
  update(slot, { isBusy: true, isDraft: false });
  const drafts = new Drafts(
    (inputs) => measuring(current().scene, inputs),
    (measured) => update(slot, { isDraft: true, measured, failure: undefined }),
    signal,
  );
  drafts.offer(head);
  const onProgress = (latest: Progress) => {
    report(slot, latest);
    drafts.offer(latest.inputs);
  };
  const began = performance.now();
  const solution = await ask('solve', request, { signal, onProgress });
  const milliseconds = performance.now() - began;
  const warnings = solution.status === 'solved' ? solution.warnings : [];
  update(slot, { search: { expanded: solution.expanded, milliseconds, warnings } });
  if (solution.status === 'solved') {
    amend((scene) => withSolution(scene, slot, solution));
  } else {
    fail(slot, solution);
  }
}

function answer(job: Work, slot: number, request: Request, signal: AbortSignal): Promise<void> {
  report(slot);
  if ('inputs' in request) return measure(slot, request, signal);
  const searched = { ...request, timing_error: undefined };
  const { measured } = results.peek()[slot] ?? {};
  const isRetimed =
    job.searched &&
    measured &&
    isSameRequest(job.searched, searched) &&
    isSameRequest(courseOf(measured.request), courseOf(request));
  job.searched = searched;
  return search(slot, request, signal, isRetimed ? measured.request.inputs : undefined);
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
    answer(work[slot], slot, request, signal).catch((error) => {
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
