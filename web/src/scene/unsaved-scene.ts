// A link takes a moment to make. If the page is reloaded within it, the scene waits here instead.

import { ask } from '../engine/engine';
import type { Opened } from './store';

type Stashed = Pick<Opened, 'scene' | 'own'>;

const key = 'leeway-left-over';
const version = 1;

export function stashScene(state: Stashed | undefined): void {
  try {
    const { scene, own } = state ?? {};
    if (scene) sessionStorage.setItem(key, JSON.stringify({ version, scene, own }));
  } catch {
    // No message could be read now, and the library has the user's own work.
  }
}

/** Only after a reload, which fetches the address that the page had when it was asked for. */
export async function takeStashedScene(): Promise<Stashed | undefined> {
  try {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? 'null');
    sessionStorage.removeItem(key);
    const [navigation] = performance.getEntriesByType(
      'navigation',
    ) as PerformanceNavigationTiming[];
    if (navigation?.type !== 'reload' || stored?.version !== version) return undefined;
    // The reload may have brought a later version of Leeway, so it is read as a link would be.
    const { scene } = await ask('open_link', await ask('make_link', { scene: stored.scene }));
    const idOf = (part: string) =>
      typeof stored.own?.[part] === 'string' ? stored.own[part] : undefined;
    return { scene, own: { level: idOf('level'), physics: idOf('physics') } };
  } catch {
    return undefined;
  }
}
