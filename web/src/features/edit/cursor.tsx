import { useSignal } from '@preact/signals';
import type { CSSProperties, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Cell } from '../../engine/types';
import { current, endGesture } from '../../scene/store';
import { arrows } from '../../ui/arrows';
import { middleOf, toLevel } from '../../view/camera';
import { camera, framing, reveal } from '../../view/framing';
import { hoveredCell } from '../../view/gestures';
import { activeTool } from './editing';
import { beginStroke, type Stroke } from './strokes';

function boxAt({ col, row }: Cell): CSSProperties {
  const { x, y, scale } = camera.value;
  return { translate: `${(col - x) * scale}px ${(row - y) * scale}px`, '--tile': `${scale}px` };
}

function middleOfView(): Cell {
  const { width, height } = framing.value.screen;
  const { x, y } = toLevel(camera.value, { x: width / 2, y: height / 2 });
  return { col: Math.floor(x), row: Math.floor(y) };
}

/** Drawing by keyboard. It shows only while it has the focus. */
function KeyboardCursor(): JSX.Element {
  const { grid } = current().level;
  const place = useSignal<Cell | undefined>(undefined);
  const stroke = useRef<Stroke | undefined>(undefined);
  const cell = grid.nearestInside(place.value ?? middleOfView());
  const finish = () => {
    stroke.current = undefined;
    endGesture();
  };
  const press = (isErasing: boolean) => {
    const begun = stroke.current?.isSpan ? undefined : beginStroke(cell, isErasing);
    stroke.current = begun;
    if (!begun?.isSpan) finish();
  };
  const move = ([right, down]: [number, number], isDrawing: boolean) => {
    const next = grid.nearestInside({ col: cell.col + right, row: cell.row + down });
    if (isDrawing) stroke.current ??= beginStroke(cell);
    if (!isDrawing && !stroke.current?.isSpan) finish();
    stroke.current?.moveTo(next);
    place.value = next;
    hoveredCell.value = next;
    reveal(middleOf(next));
  };
  return (
    <button
      type="button"
      class="brush-cursor"
      aria-label={`Brush at column ${cell.col}, row ${cell.row}; the arrow keys move it, Space or Shift draws, and Delete erases`}
      style={boxAt(cell)}
      onClick={() => press(false)}
      onFocus={() => {
        place.value = cell;
      }}
      onBlur={finish}
      onKeyUp={({ key }) => key === 'Shift' && finish()}
      onKeyDown={(event) => {
        const direction = event.altKey ? undefined : arrows[event.key];
        const isErasing = event.key === 'Delete' || event.key === 'Backspace';
        if (direction || isErasing) event.preventDefault();
        if (direction) move(direction, event.shiftKey);
        if (isErasing) press(true);
      }}
    />
  );
}

function HoveredCell(): JSX.Element | null {
  const cell = hoveredCell.value;
  if (!cell || !current().level.grid.contains(cell)) return null;
  return <div class="hovered-cell" style={boxAt(cell)} />;
}

export function BrushCursor(): JSX.Element | null {
  if (!activeTool.value) return null;
  return (
    <>
      <HoveredCell />
      <KeyboardCursor />
    </>
  );
}
