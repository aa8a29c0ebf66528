// Keeps the open level's ratings in step with the scene: one for each skill, and one for the
// scene's timing error. They wait for the routes, which the user is looking at.

import { computed, effect, signal, untracked } from '@preact/signals';
import { messageOf } from '../../base/errors';
import { catalog } from '../../engine/catalog';
import { ask } from '../../engine/engine';
import type { RateRequest, Rating, Scene, Unrated } from '../../engine/types';
import { courseOf, isSameRequest } from '../../scene/edits';
import { areFindingsWanted, areRoutesShown } from '../../scene/first-answer';
import { opened } from '../../scene/store';

export type Answer = Rating | Unrated | { status: 'error'; reason: string };

export interface RatedSkill {
  name: string;
  timingError: number;
  /** Undefined while it is being worked out. */
  answer?: Answer;
}

/** By timing error. */
const answers = signal<ReadonlyMap<number, Answer>>(new Map());
const running = new Map<number, AbortController>();
let question: RateRequest | undefined;

export const ratedSkills = computed<RatedSkill[]>(() => {
  const own = opened.value?.scene.timing_error;
  if (own === undefined) return [];
  const { skills } = catalog();
  const isNamed = skills.some(({ timing_error }) => timing_error === own);
  return [...skills, ...(isNamed ? [] : [{ name: 'as set', timing_error: own }])]
    .map(({ name, timing_error: timingError }) => ({
      name,
      timingError,
      answer: answers.value.get(timingError),
    }))
    .sort((a, b) => a.timingError - b.timingError);
});

/** The answer for the scene's own timing error. */
export const ownAnswer = computed(() => answers.value.get(opened.value?.scene.timing_error ?? -1));

async function rate(request: RateRequest): Promise<void> {
  const controller = new AbortController();
  running.set(request.timing_error, controller);
  const answer = await ask('rate', request, { signal: controller.signal }).catch(
    (error): Answer => ({ status: 'error', reason: messageOf(error) }),
  );
  if (controller.signal.aborted) return;
  running.delete(request.timing_error);
  answers.value = new Map(answers.peek()).set(request.timing_error, answer);
}

function follow(scene: Scene, isWanted: boolean, mayStart: boolean): void {
  const asked = { ...courseOf(scene), timing_error: 0, seed: scene.seed, budget: scene.budget };
  const isNew = !question || !isSameRequest(question, asked);
  question = asked;
  if (isNew) answers.value = new Map();

  const skills = ratedSkills.value.map(({ timingError }) => timingError);
  const wanted = new Set(isWanted ? [scene.timing_error, ...skills] : []);
  for (const [timingError, controller] of running) {
    if (!isNew && wanted.has(timingError)) continue;
    controller.abort();
    running.delete(timingError);
  }
  for (const timing_error of mayStart ? wanted : []) {
    if (!running.has(timing_error) && !answers.value.has(timing_error)) {
      rate({ ...asked, timing_error });
    }
  }
}

export function keepRatingsCurrent(): void {
  effect(() => {
    const scene = opened.value?.scene;
    const isWanted = areFindingsWanted.value;
    const mayStart = areRoutesShown.value;
    if (scene) untracked(() => follow(scene, isWanted, mayStart));
  });
}
