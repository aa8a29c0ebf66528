// Measures a route, playing only the runs that an earlier measuring does not answer for.

import { ask } from '../engine/engine';
import type { Perturbation, PerturbRequest, Progress } from '../engine/types';
import { isSameRequest } from './edits';

export interface Measured {
  request: PerturbRequest;
  analysis: Perturbation;
}

export function isSameButForTimingError(a: PerturbRequest, b: PerturbRequest): boolean {
  const retimed = { ...a, timing_error: b.timing_error };
  return isSameRequest(retimed, b);
}

/** The answer is the same whatever is `known`. */
export async function measure(
  request: PerturbRequest,
  known: Measured | undefined,
  options: { signal: AbortSignal; onProgress?: (progress: Progress) => void },
): Promise<Measured> {
  if (!known || !isSameButForTimingError(known.request, request)) {
    return { request, analysis: await ask('perturb', request, options) };
  }
  const { timing_error } = request;
  if (timing_error === known.request.timing_error) return { ...known, request };
  const metrics = { ...known.analysis.metrics, ...(await ask('retime', request, options)) };
  return { request, analysis: { ...known.analysis, metrics, timing_error } };
}
