import { catalog } from '../../engine/catalog';
import { ask } from '../../engine/engine';
import type { Scene } from '../../engine/types';
import { settingsOf } from '../../scene/carrying';
import { courseOf, isSameRequest } from '../../scene/edits';
import { attempt } from '../../scene/notice';
import { beginOpening, openScene, type SceneParts } from '../../scene/opening';
import { current } from '../../scene/store';
import type { Play } from '../library';

export function timeOf({ played_at }: Play): string {
  return new Date(played_at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });
}

/** A scene of the play's course, with the play as its last route. */
function sceneWith(play: Play, tab: Scene['tab']): SceneParts {
  const { scene } = current();
  const name = `My play, ${new Date(play.played_at).toLocaleTimeString('en-GB')}`;
  const isHere = isSameRequest(courseOf(scene), courseOf(play.course));
  const base = isHere
    ? scene
    : { ...settingsOf(scene, play.course.level), ...courseOf(play.course) };
  const others = (base.routes ?? []).filter((route) => route.name !== name);
  const routes = [
    ...others.slice(0, catalog().limits.routes - 1),
    { name, visible: true, inputs: play.inputs },
  ];
  const slot = routes.length - 1;
  return {
    ...base,
    tab,
    routes,
    explore: { ...scene.explore, watch: slot },
    play: tab === 'play' ? { ...scene.play, game: 'level', mode: 'race', route: slot } : scene.play,
  };
}

function openPlay(play: Play, tab: Scene['tab']): Promise<void> {
  return attempt('The play could not be opened', async () => {
    const signal = beginOpening();
    const { inputs } = await ask('release_buttons', play, { signal });
    await openScene(() => sceneWith({ ...play, inputs }, tab), { signal });
  });
}

export function measurePlay(play: Play): Promise<void> {
  return openPlay(play, 'explore');
}

export function racePlay(play: Play): Promise<void> {
  return openPlay(play, 'play');
}
