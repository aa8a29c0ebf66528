// What the library holds, as it is stored and exported. docs/formats.md describes it. A new version
// of the format adds its migrations to `readRecord`.

import type { Mapping } from '../engine/design-types';
import type { Demonstration, Model } from '../engine/imitation-types';
import type { Scorecard } from '../engine/people-types';
import type { Course, Input, OwnPhysics } from '../engine/types';

export const recordVersion = 1;

export interface StoredRecord {
  version: number;
  id: string;
}

const playModes = ['guide', 'race', 'alone', 'runner', 'hunt'] as const;

export interface Play extends StoredRecord {
  /** ISO 8601, like every time here. */
  played_at: string;
  course: Course;
  inputs: Input[];
  outcome: 'goal' | 'dead' | 'stopped';
  frames: number;
  frames_per_second: number;
  coins: number;
  mode: (typeof playModes)[number];
  /** How late each input was against the guide's cue for it. Empty unless guided. */
  timing_errors_ms: number[];
}

export interface StoredLevel extends StoredRecord {
  saved_at: string;
  course: Course;
}

export interface StoredProfile extends StoredRecord {
  saved_at: string;
  physics: OwnPhysics;
}

export interface StoredMapping extends StoredRecord {
  saved_at: string;
  /** The file's name, and its layers' names. Either can recognise a map later. */
  name: string;
  layers: string[];
  mapping: Mapping;
}

export interface StoredScorecard extends StoredRecord {
  saved_at: string;
  scorecard: Scorecard;
}

export interface StoredModel extends StoredRecord {
  saved_at: string;
  model: Model;
  /** A few of the plays that were held out from its training. */
  samples: Demonstration[];
}

export interface Records {
  models: StoredModel;
  scorecards: StoredScorecard;
  plays: Play;
  levels: StoredLevel;
  profiles: StoredProfile;
  mappings: StoredMapping;
}

export type RecordKind = keyof Records;

export const nouns: Record<RecordKind, string> = {
  levels: 'level',
  profiles: 'profile',
  mappings: 'mapping',
  scorecards: 'runner record',
  models: 'model',
  plays: 'play',
};
export const recordKinds = Object.keys(nouns) as RecordKind[];

type Fields = Record<string, unknown>;
type Check = (value: unknown) => boolean;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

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

export function newId(): string {
  // crypto.randomUUID exists only on secure pages.
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}

/** The fields that every newly saved record has. */
export function stamp(id = newId()): StoredRecord & { saved_at: string } {
  return { version: recordVersion, id, saved_at: new Date().toISOString() };
}

/** The same for two records that differ only in their ids and in when they were saved. */
export function contentOf(record: StoredRecord): string {
  return JSON.stringify(
    { ...record, version: undefined, id: undefined, saved_at: undefined },
    sortedFields,
  );
}

function sortedFields(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
