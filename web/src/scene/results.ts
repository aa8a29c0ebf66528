// Keeps each route's result in step with the scene. A route without inputs is searched for; one
// with inputs is measured. A change cancels the work that it outdates.

import { effect, signal, untracked } from '@preact/signals';
import { messageOf } from '../base/errors';
import { ask, Latest } from '../engine/engine';
import type {
  Input,
  Perturbation,
  PerturbRequest,
  Progress,
  Scene,
  SceneRoute,
  SolveRequest,
  Unsolved,
} from '../engine/types';
import { Drafts } from './drafts';
import {
  courseOf,
  isSameRequest,
  plansForError,
  searchRequest,
  unsolved,
  withSolution,
} from './edits';
import { Measurer } from './measurer';
import { amend, current, opened } from './store';

export interface Measured {
  request: PerturbRequest;
  analysis: Perturbation;
}

export type Failure = Unsolved | { status: 'error'; reason: string };

export interface RouteResult {
  /** While busy, `measured` and `failure` are the previous answer, unless it is a draft. */
  isBusy: boolean;
  /** Whether `measured` is a search's best route so far, or is for a timing error just left. */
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
  slot: number;
  request?: Request;
  /** What the route is, whatever the timing error and the inputs found for it. */
  subject?: Request;
  latest: Latest;
  measurer: Measurer;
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

function subjectOf(scene: Scene, route: SceneRoute): Request {
  return requestFor({ ...scene, timing_error: 0 }, unsolved(route));
}

function showDraft(slot: number, measured: Measured): void {
  if (results.peek()[slot]?.isBusy) update(slot, { isDraft: true, measured, failure: undefined });
}

async function measure(job: Work, request: PerturbRequest, signal: AbortSignal): Promise<void> {
  const { slot, measurer } = job;
  const analysis = await measurer.measure(request, signal, (latest) => report(slot, latest));
  const measured = { request, analysis };
  if (signal.aborted) {
    showDraft(slot, measured);
  } else {
    update(slot, { isBusy: false, isDraft: false, measured, failure: undefined });
  }
}

/** `head` is the route of a search that differed only in its timing error, and so a fair start. */
async function search(
  { slot, measurer }: Work,
  request: SolveRequest,
  signal: AbortSignal,
  head?: Input[],
): Promise<void> {
  const measureDraft = async (inputs: Input[]) => {
    const draft = measuring(current().scene, inputs);
    return { request: draft, analysis: await measurer.measure(draft, signal) };
  };
  const drafts = new Drafts(measureDraft, (draft) => showDraft(slot, draft));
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

function answer(job: Work, scene: Scene, route: SceneRoute, request: Request): void {
  const { slot } = job;
  const { measured, isBusy, isDraft } = results.peek()[slot] ?? {};
  const subject = subjectOf(scene, route);
  const isSameSubject = job.subject !== undefined && isSameRequest(job.subject, subject);
  const isRetimed = isSameSubject && measured?.request.timing_error !== scene.timing_error;
  const hasHead =
    isSameSubject && measured && isSameRequest(courseOf(measured.request), courseOf(scene));
  job.request = request;
  job.subject = subject;
  if (!isRetimed) job.measurer.cancel();
  const signal = job.latest.begin();
  report(slot);
  const isStillApt = isDraft || (isRetimed && hasHead && !isBusy);
  update(slot, { isBusy: true, isDraft: isSameSubject && isStillApt });
  const answered =
    'inputs' in request
      ? measure(job, request, signal)
      : search(job, request, signal, hasHead ? measured.request.inputs : undefined);
  answered.catch((error) => {
    if (!signal.aborted) fail(slot, { status: 'error', reason: messageOf(error) });
  });
}

function follow(scene: Scene): void {
  for (const dropped of work.splice(scene.routes.length)) {
    dropped.latest.cancel();
    dropped.measurer.cancel();
  }
  if (results.value.length > scene.routes.length) {
    results.value = results.value.slice(0, scene.routes.length);
  }
  scene.routes.forEach((route, slot) => {
    const request = requestFor(scene, route);
    work[slot] ??= { slot, latest: new Latest(), measurer: new Measurer() };
    const job = work[slot];
    if (!job.request || !isSameRequest(job.request, request)) answer(job, scene, route, request);
  });
}

export function keepResultsCurrent(): void {
  effect(() => {
    const scene = opened.value?.scene;
    if (scene) untracked(() => follow(scene));
  });
}
