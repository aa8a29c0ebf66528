// Checks a record from the storage or from a file. A new version of the format adds its migrations
// to `readRecord`.

import { isObject } from '../base/json';
import {
  playModes,
  type RecordKind,
  type Records,
  recordVersion,
  type StoredRecord,
} from './records';

type Fields = Record<string, unknown>;
type Check = (value: unknown) => boolean;

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

function isTime(value: unknown): boolean {
  return isText(value) && !Number.isNaN(Date.parse(value));
}

function isProfile(physics: unknown): boolean {
  return isObject(physics) && isText(physics.label);
}

function isCourse(course: unknown): boolean {
  if (!isObject(course) || !isObject(course.level)) return false;
  const { level, physics, start, goal } = course;
  const hasPhysics = isText(physics) || isProfile(physics);
  return (
    isText(level.name) && isText(level.text) && hasPhysics && isObject(start) && isObject(goal)
  );
}

/** What the page relies on. The engine checks the rest. */
const checks: {
  [Kind in RecordKind]: Record<Exclude<keyof Records[Kind], keyof StoredRecord>, Check>;
} = {
  plays: {
    played_at: isTime,
    course: isCourse,
    inputs: Array.isArray,
    outcome: (outcome) => outcome === 'goal' || outcome === 'dead' || outcome === 'stopped',
    frames: isCount,
    frames_per_second: (rate) => isCount(rate) && rate > 0,
    coins: isCount,
    mode: (mode) => playModes.some((known) => known === mode),
    timing_errors_ms: (errors) =>
      Array.isArray(errors) && errors.every((error) => Number.isFinite(error) && error ** 2 <= 1e6),
  },
  levels: { saved_at: isTime, course: isCourse },
  profiles: { saved_at: isTime, physics: isProfile },
  models: {
    saved_at: isTime,
    model: (model) => isObject(model) && isText(model.name) && Array.isArray(model.scripting),
    samples: (samples) =>
      Array.isArray(samples) && samples.every((play) => isObject(play) && isCourse(play.course)),
  },
  scorecards: {
    saved_at: isTime,
    scorecard: (card) => isObject(card) && isCount(card.runs) && isCount(card.best),
  },
  mappings: {
    saved_at: isTime,
    name: isText,
    layers: (layers) => Array.isArray(layers) && layers.every(isText),
    mapping: (mapping) => isObject(mapping) && Array.isArray(mapping.rules),
  },
};

export function checkVersion({ version }: Fields): void {
  if (!isCount(version) || version < 1) throw new Error('it has no valid "version"');
  if (version > recordVersion) throw new Error('it was made by a newer version of Leeway');
}

/** Throws an error that names the field at fault. */
export function readRecord<Kind extends RecordKind>(kind: Kind, stored: unknown): Records[Kind] {
  if (!isObject(stored)) throw new Error('it is not an object');
  checkVersion(stored);
  const all: Record<string, Check> = { id: (id) => isText(id) && id !== '', ...checks[kind] };
  for (const [name, isValid] of Object.entries(all)) {
    if (!isValid(stored[name])) throw new Error(`its field "${name}" is missing or wrong`);
  }
  return stored as unknown as Records[Kind];
}
