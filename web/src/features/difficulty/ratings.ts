// Keeps the open level's ratings in step with the scene: one for people at large and, once they are
// asked for, one for each skill. They wait for the routes, which the user is looking at.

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

/** A timing error, or null for people at large. */
type Who = number | null;

const answers = signal<ReadonlyMap<Who, Answer>>(new Map());
const running = new Map<Who, AbortController>();
let question: RateRequest | undefined;

export const areSkillsShown = signal(false);

/** The named ones, and the scene's timing error. Empty until they are asked for. */
export const ratedSkills = computed<RatedSkill[]>(() => {
  const own = opened.value?.scene.timing_error;
  if (own === undefined || !areSkillsShown.value) return [];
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

export const peopleAnswer = computed(() => answers.value.get(null));

/** The same, if it says where players die, which it does for an unsolved level too. */
export const peopleRating = computed(() => {
  const answer = peopleAnswer.value;
  return answer?.status === 'error' ? undefined : answer;
});

async function rate(request: RateRequest, who: Who): Promise<void> {
  const controller = new AbortController();
  running.set(who, controller);
  const { signal } = controller;
  const answer = await ask('rate', { ...request, timing_error: who }, { signal }).catch(
    (error): Answer => ({ status: 'error', reason: messageOf(error) }),
  );
  if (signal.aborted) return;
  running.delete(who);
  answers.value = new Map(answers.peek()).set(who, answer);
}

function follow(scene: Scene, wanted: Set<Who>, mayStart: boolean): void {
  const { seed, budget, people } = scene;
  const asked = { ...courseOf(scene), seed, budget, people, reuses_work: true };
  const isNew = !question || !isSameRequest(question, asked);
  question = asked;
  if (isNew) answers.value = new Map();

  for (const [who, controller] of running) {
    if (!isNew && wanted.has(who)) continue;
    controller.abort();
    running.delete(who);
  }
  for (const who of mayStart ? wanted : []) {
    if (!running.has(who) && !answers.value.has(who)) rate(asked, who);
  }
}

export function keepRatingsCurrent(): void {
  effect(() => {
    const scene = opened.value?.scene;
    const skills = areSkillsShown.value ? untracked(() => ratedSkills.value) : [];
    const everyone = [null, ...skills.map(({ timingError }) => timingError)];
    const wanted = new Set(areFindingsWanted.value ? everyone : []);
    const mayStart = areRoutesShown.value;
    if (scene) untracked(() => follow(scene, wanted, mayStart));
  });
}
