// Opening the library's records, and adding what is open to it.

import { settingsOf } from '../../scene/carrying';
import { attempt, notice } from '../../scene/notice';
import { openPhysics, openScene, type SceneParts } from '../../scene/opening';
import { current, setOwnership } from '../../scene/store';
import { beginWork, withLibraryId } from './autosave';
import { recordStores } from './library';
import { contentOf, type StoredLevel, type StoredProfile, stamp } from './records';

/** Takes up the library's profile with just this content, so that changing it makes no copy. */
function profileOf({ course: { physics } }: StoredLevel): string | undefined {
  const record = { ...stamp(), physics };
  const found = recordStores.profiles.items
    .peek()
    .find((kept) => contentOf(kept) === contentOf(record));
  if (found) beginWork('profiles', found);
  return found?.id;
}

export function openOwnLevel(record: StoredLevel): Promise<void> {
  const { course, id } = record;
  return attempt(`${course.level.name} could not be opened`, async () => {
    beginWork('levels', record);
    const own = { level: id, physics: profileOf(record) };
    const parts = (): SceneParts => {
      const settings = settingsOf(current().scene, course.level);
      const tab = settings.tab === 'experiment' ? 'explore' : settings.tab;
      return { ...settings, ...course, tab, own };
    };
    await openScene(parts, { isVisit: true });
    notice.value = undefined;
  });
}

export function openOwnProfile(record: StoredProfile): Promise<void> {
  return attempt(`${record.physics.label} cannot be used here`, async () => {
    beginWork('profiles', record);
    await openPhysics(record.physics, record.id);
  });
}

export function keepOpenLevel(): void {
  setOwnership(withLibraryId('level'));
}

export function keepOpenPhysics(): void {
  setOwnership(withLibraryId('physics'));
}
