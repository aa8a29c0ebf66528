// Which part of the level is on screen. Level positions are in tiles, and screen ones in CSS pixels.

import { clamp } from '../base/clamp';
import type { Cell } from '../engine/types';
import type { Size } from '../ui/sizes';

export interface Point {
  x: number;
  y: number;
}

/** The level's position at the top left of the screen, and the pixels to a tile. */
export interface Camera extends Point {
  scale: number;
}

export interface LevelShape extends Size {
  isTopDown?: boolean;
  /** It is never shown whole. */
  isEndless?: boolean;
}

/** A level and the screen that shows it. */
export interface Framing {
  level: LevelShape;
  screen: Size;
}

/** Tiles kept in view above the level, for jumps that leave it, and below it, for deaths. */
const marginAbove = 1;
const marginBelow = 0.4;
/** Pixels to a tile. Below `legible`, a level is shown in part rather than whole. */
const scales = { legible: 14, comfortable: 30, largestFitted: 72, largest: 160 };

/** How much of an endless level a screen may be made to show, and at least shows at first. */
const endlessColumns = { least: 22, most: 60 };

function heightScale({ level, screen }: Framing): number {
  return screen.height / (level.height + (level.isTopDown ? 0 : marginAbove + marginBelow));
}

export function wholeScale(framing: Framing): number {
  const widthScale =
    framing.screen.width / (framing.level.isEndless ? endlessColumns.most : framing.level.width);
  return Math.min(widthScale, heightScale(framing), scales.largestFitted);
}

export function fitsLegibly(framing: Framing): boolean {
  // A map from above shows the shape of a search at any size.
  return framing.level.isTopDown || wholeScale(framing) >= scales.legible;
}

export function defaultScale(framing: Framing): number {
  if (framing.level.isEndless) {
    return Math.min(heightScale(framing), framing.screen.width / endlessColumns.least);
  }
  if (fitsLegibly(framing)) return wholeScale(framing);
  // At least 20 columns stay in view, so that a phone shows a whole jump.
  const roomy = Math.min(heightScale(framing), framing.screen.width / 20);
  return clamp(roomy, scales.legible, scales.comfortable);
}

/** Keeps the level on screen: centred if it is narrow, and resting on the bottom if it is low. */
export function confine(camera: Camera, framing: Framing): Camera {
  const { level, screen } = framing;
  const scale = clamp(camera.scale, wholeScale(framing), scales.largest);
  const within = (wanted: number, spare: number) =>
    spare <= 0 ? spare / 2 : clamp(wanted, 0, spare);
  const x = within(camera.x, level.width - screen.width / scale);
  const spareY = level.height - screen.height / scale;
  if (level.isTopDown) return { scale, x, y: within(camera.y, spareY) };
  const lowestY = spareY + marginBelow;
  // A jump from the top row rises four tiles above the level.
  return { scale, x, y: lowestY < -marginAbove + 0.01 ? lowestY : clamp(camera.y, -4, lowestY) };
}

export function toLevel(camera: Camera, screen: Point): Point {
  return { x: camera.x + screen.x / camera.scale, y: camera.y + screen.y / camera.scale };
}

export function toScreen(camera: Camera, level: Point): Point {
  return { x: (level.x - camera.x) * camera.scale, y: (level.y - camera.y) * camera.scale };
}

export function panned(camera: Camera, by: Point): Camera {
  return { ...camera, x: camera.x - by.x / camera.scale, y: camera.y - by.y / camera.scale };
}

/** Zooms so that the level stays put under a point of the screen. */
export function zoomed(camera: Camera, factor: number, anchor: Point, framing: Framing): Camera {
  const { scale } = confine({ ...camera, scale: camera.scale * factor }, framing);
  const fixed = toLevel(camera, anchor);
  return { scale, x: fixed.x - anchor.x / scale, y: fixed.y - anchor.y / scale };
}

/** The part of the screen in which a point is kept, as shares of its width and height. */
export interface Zone {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Moves as little as will bring a point of the level into a zone of the screen. */
export function including(camera: Camera, point: Point, zone: Zone, screen: Size): Camera {
  const columns = screen.width / camera.scale;
  const rows = screen.height / camera.scale;
  return {
    scale: camera.scale,
    x: clamp(camera.x, point.x - zone.right * columns, point.x - zone.left * columns),
    y: clamp(camera.y, point.y - zone.bottom * rows, point.y - zone.top * rows),
  };
}

/** For an SVG over the picture that is drawn in tiles. */
export function transformOf({ x, y, scale }: Camera): string {
  return `scale(${scale}) translate(${-x} ${-y})`;
}

export function middleOf({ col, row }: Cell): Point {
  return { x: col + 0.5, y: row + 0.5 };
}
