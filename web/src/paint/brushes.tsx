import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { showsSettings } from '../app/mode';
import { arrows } from '../explore/handles';
import { current, endGesture } from '../scene/store';
import { capitalised } from '../ui/format';
import { Segments } from '../ui/segments';
import { camera, reveal } from '../view/framing';
import { type Brush, brush, chosenBrush, paint } from './painting';

function sample(name: Brush): JSX.Element {
  return <span class={`sample ${name}`}>{capitalised(name)}</span>;
}

export function Brushes(): JSX.Element | null {
  if (!current().level.grid.isTopDown || !showsSettings.value) return null;
  return (
    <div class="brushes">
      Paint
      <Segments
        label="Brush"
        choices={{
          none: 'Off',
          wall: sample('wall'),
          mud: sample('mud'),
          water: sample('water'),
          floor: sample('floor'),
        }}
        value={chosenBrush.value}
        onChange={(next) => {
          chosenBrush.value = next;
        }}
      />
    </div>
  );
}

/** Painting by keyboard. It shows only while it has the focus. */
export function BrushCursor(): JSX.Element | null {
  const { grid } = current().level;
  const place = useSignal({ col: Math.floor(grid.width / 2), row: Math.floor(grid.height / 2) });
  if (!brush.value) return null;
  const cell = grid.nearestInside(place.value);
  const { x, y, scale } = camera.value;
  return (
    <button
      type="button"
      class="brush-cursor"
      aria-label={`Brush at column ${cell.col}, row ${cell.row}; the arrow keys move it, and Space or Shift paints`}
      style={{
        translate: `${(cell.col - x) * scale}px ${(cell.row - y) * scale}px`,
        '--tile': `${scale}px`,
      }}
      onClick={() => {
        paint([cell]);
        endGesture();
      }}
      onBlur={endGesture}
      onKeyDown={(event) => {
        const direction = arrows[event.key];
        if (!direction || event.altKey) return;
        event.preventDefault();
        const next = { col: cell.col + direction[0], row: cell.row + direction[1] };
        place.value = grid.nearestInside(next);
        reveal({ x: place.value.col + 0.5, y: place.value.row + 0.5 });
        if (event.shiftKey) paint([cell, place.value]);
      }}
    />
  );
}
