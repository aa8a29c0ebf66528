// Dragging, pinching, the wheel and the keyboard on the picture.

import type { Cell } from '../engine/types';
import { pickAt } from '../learn/watching';
import { brush, cellsBetween, paint } from '../paint/painting';
import { endGesture } from '../scene/store';
import { type Point, toLevel } from './camera';
import { canvas } from './canvas';
import { camera, pan, paneLayout, resetCamera, zoom } from './framing';
import { locate } from './panes';

export const zoomStep = 1.4;
const panStepPx = 60;
/** A press that moves less than this is a click. */
const clickSlackPx = 5;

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

function drag(from: Point, to: Point): void {
  const before = locate(paneLayout.peek(), from);
  const now = locate(paneLayout.peek(), to);
  if (!brush.peek()) {
    pan({ x: to.x - from.x, y: to.y - from.y });
  } else if (before.pane === now.pane) {
    paint(cellsBetween(cellAt(before.point), cellAt(now.point)));
  }
}

function listenToPointers(isPointerTaken: () => boolean): void {
  const pointers = new Map<number, Point>();
  let pressedAt: Point | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || isPointerTaken()) return;
    const point = pointIn(canvas, event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    pressedAt = pointers.size === 1 ? point : undefined;
    if (pressedAt) paint([cellAt(inPane(point))]);
  });
  canvas.addEventListener('pointermove', (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = pointIn(canvas, event);
    if (pressedAt && distance(pressedAt, now) < clickSlackPx) return;
    pressedAt = undefined;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    if (other) {
      // Zooming about the finger that stayed still moves the level with the other one.
      zoom(distance(now, other) / Math.max(distance(before, other), 1), inPane(other));
    } else {
      drag(before, now);
    }
  });
  canvas.addEventListener('pointerup', () => {
    if (!pressedAt || brush.peek()) return;
    const { point, pane } = locate(paneLayout.peek(), pressedAt);
    pickAt(point, pane);
  });
  canvas.addEventListener('lostpointercapture', (event) => {
    pointers.delete(event.pointerId);
    pressedAt = undefined;
    endGesture();
  });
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
  canvas.addEventListener('wheel', onWheel, { passive: false });
  canvas.addEventListener('keydown', onKeyDown);
  canvas.addEventListener('pointerdown', () => canvas.focus({ preventScroll: true }));
  // SDL would swallow Tab, the browser's shortcuts and scrolling by touch. Its listeners come later.
  for (const type of ['keydown', 'keyup', 'keypress', 'touchstart', 'touchmove', 'touchend']) {
    canvas.addEventListener(type, (event) => event.stopImmediatePropagation(), { passive: true });
  }
}
