// Saves the user's own level and profile as they change. Which records those are is known only to
// this tab's history and never travels in a link, so no link can overwrite anything.

import { effect, untracked } from '@preact/signals';
import { isSameJson } from '../../base/json';
import { courseOf, isSameRequest } from '../../scene/edits';
import { current, type Opened, type Ownership, opened, setOwnership } from '../../scene/store';
import { recordStores, warnOfStorage } from './library';
import { contentOf, newId, type Records, stamp } from './records';

type Kind = 'levels' | 'profiles';

/** A record that this tab is working on. */
class Work<K extends Kind> {
  private waiting?: Records[K];
  private isSaving = false;

  /** `seen` is its content when this tab last opened or saved it. */
  constructor(
    private readonly kind: K,
    private id: string,
    private seen?: string,
  ) {}

  async save(record: Records[K]): Promise<void> {
    this.waiting = record;
    if (this.isSaving) return;
    this.isSaving = true;
    while (this.waiting) {
      const next: Records[K] = { ...this.waiting, id: this.id };
      this.waiting = undefined;
      if (await recordStores[this.kind].replace(next, this.seen)) {
        this.seen = contentOf(next);
      } else {
        // It has changed elsewhere, so both versions are kept.
        this.fork();
        this.waiting ??= next;
      }
    }
    this.isSaving = false;
    warnOfStorage();
  }

  /** Entries of the history that have the old id still lead here. */
  private fork(): void {
    this.id = newId();
    works[this.kind].set(this.id, this);
    const part = this.kind === 'levels' ? 'level' : 'physics';
    const { own } = current();
    if (works[this.kind].get(own[part] ?? '') === this) setOwnership({ ...own, [part]: this.id });
  }
}

const works: { [K in Kind]: Map<string, Work<K>> } = { levels: new Map(), profiles: new Map() };

/** Call before opening a record, which may have changed since this tab last had it open. */
export function beginWork<K extends Kind>(kind: K, record: Records[K]): void {
  works[kind].set(record.id, new Work(kind, record.id, contentOf(record)));
}

/** What is open, with an id for its level or its physics if that has none yet. */
export function withLibraryId(part: keyof Ownership): Ownership {
  const own = opened.peek()?.own;
  return { ...own, [part]: own?.[part] ?? newId() };
}

function follow<K extends Kind>(kind: K, record: Records[K], isChanged: boolean): void {
  const work = works[kind].get(record.id);
  if (isChanged) {
    const found = work ?? new Work(kind, record.id);
    works[kind].set(record.id, found);
    found.save(record);
  } else if (!work) {
    beginWork(kind, record);
  }
}

function saveChanges(before: Opened | undefined, { scene, own, isVisit }: Opened): void {
  const course = courseOf(scene);
  const isSameLevel =
    before &&
    before.own.level === own.level &&
    before.scene.level.name === scene.level.name &&
    isSameRequest(courseOf(before.scene), course);
  if (own.level) follow('levels', { ...stamp(own.level), course }, !isVisit && !isSameLevel);

  const { physics } = scene;
  if (!own.physics || typeof physics === 'string') return;
  const isSamePhysics =
    before?.own.physics === own.physics && isSameJson(before.scene.physics, physics);
  follow('profiles', { ...stamp(own.physics), physics }, !isVisit && !isSamePhysics);
}

export function saveOwnWork(): void {
  let before: Opened | undefined;
  effect(() => {
    const now = opened.value;
    if (now) untracked(() => saveChanges(before, now));
    before = now;
  });
}
