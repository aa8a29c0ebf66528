// The ways out: the link, and files of the scene, its replays, its results and its picture.

import { counted, formatCount } from '../base/format';
import { jsonText } from '../base/json';
import { ask } from '../engine/engine';
import type { Scene } from '../engine/types';
import { courseOf, searchRequest, unsolved } from './edits';
import { save as saveFile } from './files';
import { linkTo } from './history';
import { attempt, type Notice, notice } from './notice';
import { playHeat } from './play-heat';
import { resultRows, resultsJson } from './reports';
import { routeHeat } from './route-heat';
import {
  drawnRoutes,
  type ListedRoute,
  listedRoutes,
  type PlayableRoute,
  shownFailure,
} from './routes';
import { current } from './store';

/** The most characters that a chat message holds. */
export const longLink = 2000;

export function tooLongForChat(link: string): string {
  const [length, most] = [link.length, longLink].map(formatCount);
  return `It has ${length} characters, which is too long for a chat message (${most}).`;
}

function save(content: Blob | string, extension: string, ...nameParts: string[]): void {
  saveFile(content, extension, current().scene.level.name, ...nameParts);
}

/** A physics without parameters has no file, so the usual one stands in as a starting point. */
export function savePhysics(): Promise<void> {
  return attempt('The physics could not be saved', async () => {
    const own = await ask('describe_physics', { physics: current().scene.physics });
    const { name, file } = own.file ? own : await ask('describe_physics', { physics: 'nes' });
    saveFile(jsonText(file), 'json', name);
  });
}

export function saveScene(): void {
  save(`${JSON.stringify(current().scene)}\n`, 'leeway.json');
}

export function saveReplay({ label, route, measured }: PlayableRoute): Promise<void> {
  return attempt('The replay could not be saved', async () => {
    const simulated = route.search !== undefined || route.simulated;
    save((await ask('write_replay', { ...measured.request, simulated })).text, 'replay', label);
  });
}

export function saveGuide({ label, measured }: PlayableRoute): Promise<void> {
  const { scene, physics } = current();
  const heading = `${scene.level.name}: ${label}, under ${physics.label}`;
  return attempt('The guide could not be saved', async () => {
    const { text } = await ask('write_guide', measured.analysis);
    save(`${heading}\n\n${text}`, 'txt', label, 'guide');
  });
}

/** A file's name says so if some route is not done. */
function resultsName(): string {
  return listedRoutes.value.some(({ isBusy }) => isBusy) ? 'results partial' : 'results';
}

export function saveResultsCsv(): Promise<void> {
  const rows = resultRows(current().scene, listedRoutes.value);
  const name = resultsName();
  return attempt('The results could not be saved', async () => {
    save((await ask('write_csv', { rows })).text, 'csv', name);
  });
}

export function saveResultsJson(): void {
  save(resultsJson(current().scene, listedRoutes.value), 'json', resultsName());
}

export async function drawSvg(signal?: AbortSignal): Promise<string> {
  const { scene } = current();
  const routes = drawnRoutes.value
    .filter(({ route, isStale }) => route.visible && !isStale)
    .map(({ label, slot, measured, isBusy }) => ({
      label: isBusy ? `${label}, so far` : label,
      style: slot,
      inputs: measured.request.inputs,
    }));
  const { timing_error, seed } = scene;
  const request = { ...courseOf(scene), routes, timing_error, seed, ghosts: scene.explore.ghosts };
  const route_heat = routeHeat.value?.heat;
  const play_heat = !route_heat && scene.explore.people ? playHeat.value : undefined;
  const { reached, blocking_jump } = shownFailure.value ?? {};
  const marks = { reached, blocking_jump, route_heat, play_heat };
  return (await ask('draw', { ...request, ...marks }, { signal })).svg;
}

export function saveSvg(): Promise<void> {
  return attempt('The picture could not be saved', async () => save(await drawSvg(), 'svg'));
}

export function savePng(capture: () => Promise<Blob>): Promise<void> {
  return attempt('The picture could not be saved', async () => save(await capture(), 'png'));
}

export function saveTrace({ label, route: { search } }: ListedRoute): Promise<void> {
  return attempt('The trace could not be saved', async () => {
    if (!search) return;
    const trace = await ask('trace', searchRequest(current().scene, search));
    save(new Blob([trace.attachment]), 'trace.json', label);
    if (trace.ending !== 'cut') return;
    const text = `The search is too long to trace whole. The trace has its first ${counted(trace.expanded, 'expansion')}.`;
    notice.value = { kind: 'info', text };
  });
}

export function copyEmbedCode(): Promise<void> {
  return attempt('The code could not be copied', async () => {
    const url = new URL(await linkTo(current().scene));
    url.search = 'embed';
    const frame = document.createElement('iframe');
    Object.assign(frame, { src: url.href, title: document.title, width: '100%', height: 640 });
    frame.style.border = '0';
    await navigator.clipboard.writeText(frame.outerHTML);
    notice.value = { kind: 'info', text: 'The HTML of an iframe with this scene has been copied.' };
  });
}

/** Stored routes are the part of a link that the page can do without, by searching again. */
async function waysAroundLength(scene: Scene): Promise<Notice['actions']> {
  const saveInstead = { label: 'Save a scene file', run: saveScene };
  const shorter = await linkTo({ ...scene, routes: scene.routes.map(unsolved) }).catch(() => '');
  if (!shorter || shorter.length > longLink) return [saveInstead];
  const copyShorter = {
    label: 'Copy a short link that searches again',
    run: () =>
      attempt('The link could not be copied', () => navigator.clipboard.writeText(shorter)),
  };
  return [copyShorter, saveInstead];
}

/** The page shows one notice at a time, so this one says all that there is to say. */
async function remarkOnCopied(link: string, scene: Scene): Promise<void> {
  const remarks: string[] = [];
  const isLong = link.length > longLink;
  if (isLong) remarks.push(`The link is copied. ${tooLongForChat(link)}`);
  if (scene.homework && scene.homework.stage !== 'doing') {
    remarks.push(
      'This is your own copy of the assignment, without your heuristic. The link for students is under Hand out.',
    );
  }
  if (remarks.length === 0) return;
  const actions = isLong ? await waysAroundLength(scene) : [];
  notice.value = { kind: 'info', text: remarks.join(' '), actions };
}

/** Resolves to whether the link is now on the clipboard. */
export async function copyLink(): Promise<boolean> {
  const { scene } = current();
  let link: string;
  try {
    link = await linkTo(scene);
    await navigator.clipboard.writeText(link);
  } catch {
    const text = 'The link could not be copied from here. Copy it from the address bar instead.';
    notice.value = { kind: 'error', text };
    return false;
  }
  await remarkOnCopied(link, scene);
  return true;
}
