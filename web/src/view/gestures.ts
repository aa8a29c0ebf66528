// Dragging, pinching, the wheel and the keyboard on the picture.

import type { Point } from './camera';
import { canvas } from './canvas';
import { step, togglePlaying } from './clock';
import { pan, resetCamera, zoom } from './framing';

export const zoomStep = 1.4;
const panStepPx = 60;

const keyActions: Record<string, () => void> = {
  ' ': togglePlaying,
  ',': () => step(-1),
  '.': () => step(1),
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

function listenToPointers(isPointerTaken: () => boolean): void {
  const pointers = new Map<number, Point>();
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || isPointerTaken()) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointIn(canvas, event));
  });
  canvas.addEventListener('pointermove', (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = pointIn(canvas, event);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    if (other) {
      // Zooming about the finger that stayed still moves the level with the other one.
      zoom(distance(now, other) / Math.max(distance(before, other), 1), other);
    } else {
      pan({ x: now.x - before.x, y: now.y - before.y });
    }
  });
  canvas.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId));
}

function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const pxPerUnit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
  if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
    pan({ x: -event.deltaX * pxPerUnit, y: 0 });
  } else {
    // A trackpad's pinch arrives as small wheel steps with the control key held.
    const rate = event.ctrlKey ? 0.01 : 0.002;
    zoom(Math.exp(-event.deltaY * pxPerUnit * rate), pointIn(canvas, event));
  }
}

function onKeyDown(event: KeyboardEvent): void {
  const action = keyActions[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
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
