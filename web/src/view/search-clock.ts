// The searches on show, each at the position that they share.

import { computed, effect, signal } from '@preact/signals';
import type { LearnSettings, RecordRequest } from '../engine/types';
import { withLearn } from '../scene/edits';
import { byLine, byNodes, lastStepOf, type Moment, momentAt, type Position } from '../scene/moment';
import { noNode, type Recording } from '../scene/recording';
import { type Recorded, recordings, watchedSlots } from '../scene/recordings';
import { listedRoutes } from '../scene/routes';
import { amend, current, edit, opened, openingCount, showsRoutes } from '../scene/store';
import { type Point, toLevel } from './camera';
import { everyFrame } from './clock';
import { camera, isFollowing } from './framing';

/** Stands for the end of any search, so the picture stays finished while the map is painted. */
const end: Position = { step: 1e9, line: 0 };
const pickRadiusPx = 16;

/** The position while playing. It joins the scene, and so the link, when playing stops. */
const playing = signal<Position | undefined>(undefined);
export const isSearchPlaying = computed(() => playing.value !== undefined);

const shownRecordings = computed(() =>
  watchedSlots.value.flatMap((slot) => recordings.value[slot]?.made?.recording ?? []),
);
export const lastStep = computed(() => lastStepOf(shownRecordings.value));

export const position = computed<Position>(() => {
  const learn = showsRoutes.value ? undefined : opened.value?.scene.learn;
  const { step, line } = playing.value ?? learn ?? end;
  return step > lastStep.value ? { step: lastStep.value, line: 0 } : { step, line };
});

export interface Watched {
  recording: Recording;
  request: RecordRequest;
  moment: Moment;
  picked: number;
}

export interface SearchPane extends Omit<Recorded, 'made'> {
  slot: number;
  label: string;
  isFocused: boolean;
  watched?: Watched;
}

export const searchPanes = computed<SearchPane[]>(() =>
  watchedSlots.value.map((slot, pane, slots) => {
    const { learn } = current().scene;
    const { made, ...state } = recordings.value[slot] ?? { isBusy: true };
    const isFocused = pane === Math.min(learn.focus, slots.length - 1);
    const shown = { ...state, slot, isFocused, label: listedRoutes.value[slot]?.label ?? '' };
    if (!made) return shown;
    const moment = momentAt(made.recording, position.value);
    const hasPick = isFocused && learn.picked > 0 && learn.picked <= moment.nodes;
    return { ...shown, watched: { ...made, moment, picked: hasPick ? learn.picked - 1 : noNode } };
  }),
);

export const focusedPane = computed(() => searchPanes.value.find(({ isFocused }) => isFocused));

/** Watching is no edit: it changes the link, but adds nothing to the browser's history. */
export function adjust(change: Partial<LearnSettings>): void {
  amend((scene) => withLearn(scene, change));
}

export function seekSearch(to: Position): void {
  adjust(to.step >= lastStep.peek() && to.line === 0 && lastStep.peek() > 0 ? end : to);
  playing.value = undefined;
  isFollowing.value = true;
}

export function skipToStart(): void {
  seekSearch({ step: 0, line: 0 });
}

export function skipToEnd(): void {
  seekSearch(end);
}

function moved(from: Position, count: number): Position {
  const shown = shownRecordings.peek();
  if (current().scene.learn.stride === 'node') return byNodes(shown, from, count);
  let to = from;
  for (let done = 0; done < Math.abs(count); done++) to = byLine(shown, to, count > 0 ? 1 : -1);
  return to;
}

export function stepSearch(count: number): void {
  if (lastStep.peek() > 0) seekSearch(moved(position.peek(), count));
}

export function pauseSearch(): void {
  if (playing.peek()) seekSearch(position.peek());
}

function isAtEnd({ step, line }: Position): boolean {
  return step >= lastStep.peek() && line === 0;
}

export function toggleSearchPlaying(): void {
  if (playing.peek()) {
    pauseSearch();
  } else if (lastStep.peek() > 0) {
    playing.value = isAtEnd(position.peek()) ? { step: 0, line: 0 } : position.peek();
  }
}

export function show(subject: 'search' | 'routes'): void {
  pauseSearch();
  edit((scene) => withLearn(scene, { show: subject }));
}

export function pickNode(index: number): void {
  pauseSearch();
  adjust({ picked: index === noNode ? 0 : index + 1 });
}

/** Picks the node nearest to a point of a pane. Where several lie there, each click takes the next. */
export function pickAt(point: Point, pane: number): void {
  const watched = searchPanes.peek()[pane]?.watched;
  if (!watched || showsRoutes.peek()) return;
  const { recording, moment, picked } = watched;
  const { x, y } = toLevel(camera.peek(), point);
  let reach = Math.max(pickRadiusPx / camera.peek().scale, 0.6);
  let nearest: number[] = [];
  for (const index of recording.keptNodes(moment)) {
    const node = recording.columns;
    const distance = Math.hypot((node.x[index] ?? 0) - x, (node.y[index] ?? 0) - y);
    if (distance < reach) [reach, nearest] = [distance, []];
    if (distance === reach) nearest.push(index);
  }
  adjust({ focus: pane });
  const next = nearest.length === 1 && nearest[0] === picked ? [] : nearest;
  pickNode(next[(next.indexOf(picked) + 1) % next.length] ?? noNode);
}

export function runSearchClock(): void {
  let owed = 0;
  everyFrame(isSearchPlaying, (seconds) => {
    owed += seconds * current().scene.learn.pace;
    if (owed < 1) return;
    const next = moved(position.peek(), Math.floor(owed));
    owed %= 1;
    if (isAtEnd(next)) {
      skipToEnd();
    } else {
      playing.value = next;
    }
  });
  // Another scene brings its own position.
  effect(() => {
    if (openingCount.value > 0) playing.value = undefined;
  });
}
