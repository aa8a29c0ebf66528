// A play as it is stored and exported. docs/formats.md describes both. A new version of the format
// adds its migration to `readPlay`.

import type { Course, Input } from '../engine/types';

export const playVersion = 1;
export const mostFileBytes = 256 * 2 ** 20;

export interface Play {
  version: number;
  id: string;
  /** ISO 8601 */
  played_at: string;
  course: Course;
  inputs: Input[];
  outcome: 'goal' | 'dead' | 'stopped';
  frames: number;
  frames_per_second: number;
  coins: number;
  mode: 'guide' | 'race' | 'alone';
  /** How late each input was against the guide's cue for it. Empty unless guided. */
  timing_errors_ms: number[];
}

type Fields = Record<string, unknown>;

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function isCourse(course: unknown): boolean {
  if (!isObject(course) || !isObject(course.level)) return false;
  const { level, physics, start, goal } = course;
  const hasPhysics =
    typeof physics === 'string' || (isObject(physics) && typeof physics.label === 'string');
  return typeof level.name === 'string' && hasPhysics && isObject(start) && isObject(goal);
}

/** What the page relies on. The engine checks the course and the inputs in depth. */
const checks: Record<Exclude<keyof Play, 'version'>, (value: unknown) => boolean> = {
  id: (id) => typeof id === 'string' && id !== '',
  played_at: (time) => typeof time === 'string' && !Number.isNaN(Date.parse(time)),
  course: isCourse,
  inputs: Array.isArray,
  outcome: (outcome) => outcome === 'goal' || outcome === 'dead' || outcome === 'stopped',
  frames: isCount,
  frames_per_second: (rate) => isCount(rate) && rate > 0,
  coins: isCount,
  mode: (mode) => mode === 'guide' || mode === 'race' || mode === 'alone',
  timing_errors_ms: (errors) =>
    Array.isArray(errors) && errors.every((error) => Number.isFinite(error) && error ** 2 <= 1e6),
};

function checkVersion({ version }: Fields): void {
  if (!isCount(version) || version < 1) throw new Error('it has no valid "version"');
  if (version > playVersion) throw new Error('it was made by a newer version of Leeway');
}

/** Throws an error that names the field at fault. */
export function readPlay(stored: unknown): Play {
  if (!isObject(stored)) throw new Error('it is not an object');
  checkVersion(stored);
  for (const [name, isValid] of Object.entries(checks)) {
    if (!isValid(stored[name])) throw new Error(`its field "${name}" is missing or wrong`);
  }
  return stored as unknown as Play;
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}

/** Judged by its first bytes. */
export function isPlaysFile(opening: Uint8Array): boolean {
  return /"leeway"\s*:\s*"plays"/.test(decode(opening));
}

export function writePlays(plays: readonly unknown[]): string {
  const lines = plays.map((play) => JSON.stringify(play)).join(',\n');
  return `{"leeway": "plays", "version": ${playVersion}, "plays": [\n${lines}\n]}\n`;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('it is not valid JSON, and may be cut off');
  }
}

/** Names the play at fault, counting from 1. */
export function faultInPlay(index: number, cause: unknown): Error {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new Error(`play ${index + 1} cannot be read: ${reason}`, { cause });
}

export function readPlays(bytes: Uint8Array): Play[] {
  const file = parse(decode(bytes));
  if (!isObject(file) || file.leeway !== 'plays' || !Array.isArray(file.plays)) {
    throw new Error('it is not a file of exported plays');
  }
  checkVersion(file);
  return file.plays.map((stored, index) => {
    try {
      return readPlay(stored);
    } catch (error) {
      throw faultInPlay(index, error);
    }
  });
}
