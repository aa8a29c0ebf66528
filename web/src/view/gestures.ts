// Dragging, pinching, the wheel and the keyboard on the picture.

import { signal } from '@preact/signals';
import type { Cell } from '../engine/types';
import { isSameCell } from '../scene/grid';
import { endGesture } from '../scene/store';
import { type Point, toLevel } from './camera';
import { canvas } from './canvas';
import { camera, holdCamera, pan, paneLayout, resetCamera, zoom } from './framing';
import { locate } from './panes';
import { pickAt } from './search-clock';

export const zoomStep = 1.4;
const panStepPx = 60;
/** A press that moves less than this is a click. */
const clickSlackPx = 5;
const middleButton = 1;
const rightButton = 2;

/** The cell that the pointer or the keyboard's cursor is over. */
export const hoveredCell = signal<Cell | undefined>(undefined);

interface Stroke {
  moveTo(cell: Cell): void;
}

/** Draws a press's first cell, and returns the stroke that a drag carries on, if any. */
export type Painter = (first: Cell, isErasing: boolean) => Stroke | undefined;

let painter: Painter | undefined;

export function setPainter(next?: Painter): void {
  painter = next;
}

const keyActions: Record<string, () => void> = {
  ArrowLeft: () => pan({ x: panStepPx, y: 0 }),
  ArrowRight: () => pan({ x: -panStepPx, y: 0 }),
  ArrowUp: () => pan({ x: 0, y: panStepPx }),
  ArrowDown: () => pan({ x: 0, y: -panStepPx }),
  '+': () => zoom(zoomStep),
  '=': () => zoom(zoomStep),
  '-': () => zoom(1 / zoomStep),
  '0': resetCamera,
};

export function pointIn(element: Element, event: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function inPane(point: Point): Point {
  return locate(paneLayout.peek(), point).point;
}

function cellAt(point: Point): Cell {
  const { x, y } = toLevel(camera.peek(), point);
  return { col: Math.floor(x), row: Math.floor(y) };
}

/** One pointer's press, from the moment it comes down. */
interface Press {
  at: Point;
  /** Whether it draws, rather than moving the view. */
  draws: boolean;
  isErasing: boolean;
  hasMoved: boolean;
  hasBegun: boolean;
  stroke?: Stroke;
}

function begin(press: Press): void {
  if (!press.draws || press.hasBegun) return;
  press.hasBegun = true;
  holdCamera();
  press.stroke = painter?.(cellAt(inPane(press.at)), press.isErasing);
}

function drag(press: Press | undefined, from: Point, to: Point): void {
  if (!press?.draws) {
    pan({ x: to.x - from.x, y: to.y - from.y });
    return;
  }
  begin(press);
  const { pane, point } = locate(paneLayout.peek(), to);
  if (pane === locate(paneLayout.peek(), press.at).pane) press.stroke?.moveTo(cellAt(point));
}

function listenToPointers(isPointerTaken: () => boolean): void {
  const pointers = new Map<number, Point>();
  let press: Press | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    const draws = painter !== undefined && event.button !== middleButton;
    const isErasing = event.button === rightButton;
    if (event.button > rightButton || (isErasing && !draws) || isPointerTaken()) return;
    const at = pointIn(canvas, event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    press =
      pointers.size === 1 ? { at, draws, isErasing, hasMoved: false, hasBegun: false } : undefined;
    // A finger may be the first of two, and so waits.
    if (press && event.pointerType !== 'touch') begin(press);
  });
  canvas.addEventListener('pointermove', (event) => {
    const now = pointIn(canvas, event);
    hover(cellAt(inPane(now)));
    const before = pointers.get(event.pointerId);
    if (!before || (press && !press.hasMoved && distance(press.at, now) < clickSlackPx)) return;
    if (press) press.hasMoved = true;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    if (other) {
      // Zooming about the finger that stayed still moves the level with the other one.
      zoom(distance(now, other) / Math.max(distance(before, other), 1), inPane(other));
    } else {
      drag(press, before, now);
    }
  });
  canvas.addEventListener('pointerup', () => {
    if (!press || press.hasMoved) return;
    begin(press);
    const { point, pane } = locate(paneLayout.peek(), press.at);
    if (!press.draws) pickAt(point, pane);
  });
  canvas.addEventListener('lostpointercapture', (event) => {
    pointers.delete(event.pointerId);
    press = undefined;
    endGesture();
  });
}

function hover(cell?: Cell): void {
  const before = hoveredCell.peek();
  if (!cell || !before || !isSameCell(before, cell)) hoveredCell.value = cell;
}

function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const pxPerUnit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
  if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
    pan({ x: -event.deltaX * pxPerUnit, y: 0 });
  } else {
    // A trackpad's pinch arrives as small wheel steps with the control key held.
    const rate = event.ctrlKey ? 0.01 : 0.002;
    zoom(Math.exp(-event.deltaY * pxPerUnit * rate), inPane(pointIn(canvas, event)));
  }
}

function onKeyDown(event: KeyboardEvent): void {
  const action = keyActions[event.key];
  if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

/** Call before SDL starts. `isPointerTaken` says whether the Inspector is under the pointer. */
export function listenToGestures(isPointerTaken: () => boolean): void {
  listenToPointers(isPointerTaken);
  canvas.addEventListener('pointerleave', () => hover());
  canvas.addEventListener('contextmenu', (event) => painter && event.preventDefault());
  canvas.addEventListener('wheel', onWheel, { passive: false });
  canvas.addEventListener('keydown', onKeyDown);
  canvas.addEventListener('pointerdown', () => canvas.focus({ preventScroll: true }));
  // SDL would swallow Tab, the browser's shortcuts and scrolling by touch. Its listeners come later.
  for (const type of ['keydown', 'keyup', 'keypress', 'touchstart', 'touchmove', 'touchend']) {
    canvas.addEventListener(type, (event) => event.stopImmediatePropagation(), { passive: true });
  }
}
