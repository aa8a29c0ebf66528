import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { counted, formatCount } from '../../base/format';
import { catalog } from '../../engine/catalog';
import { notice } from '../../scene/notice';
import { current, endGesture } from '../../scene/store';
import { Segments } from '../../ui/segments';
import { TypedField } from '../../ui/typed-field';
import { type EditableLevel, widthOf } from './editable-level';
import { commit, gridOf } from './editing';
import { type Resize, resized } from './resizing';

const leastSide = 4;

/** Cropping can leave the start or the goal inside a block. */
function withFreeEndpoints(editable: EditableLevel): EditableLevel | undefined {
  const grid = gridOf(editable);
  const { start, goal } = editable;
  const free = (col: number, row: number) =>
    grid.isFree({ col, row }) ? { col, row } : grid.restingPlace({ col, row });
  const startCell = free(start.col, start.row);
  const goalCell = goal.row === null ? goal : free(goal.col, goal.row);
  if (!startCell || !goalCell || !grid.hasRoomFor(current().physics.body_cells, startCell))
    return undefined;
  return { ...editable, start: { ...start, ...startCell }, goal: { ...goal, ...goalCell } };
}

export function SizeFields({ editable }: { editable: EditableLevel }): JSX.Element {
  const { level_side, level_tiles } = catalog().limits;
  const side = useSignal<Resize['side']>('right');
  const end = useSignal<Resize['end']>('top');
  const size = { width: widthOf(editable), height: editable.rows.length };
  // The "4" on the way to "48" must not crop the level for good.
  const original = useRef<EditableLevel | undefined>(undefined);

  const accept = (key: 'width' | 'height', text: string) => {
    const count = Number(text);
    if (count === size[key]) return undefined;
    if (!Number.isInteger(count) || count < leastSide || count > level_side) {
      return `Give a whole number from ${leastSide} to ${formatCount(level_side)}.`;
    }
    const wanted = { ...size, [key]: count, side: side.value, end: end.value };
    if (wanted.width * wanted.height > level_tiles)
      return `A level can have at most ${formatCount(level_tiles)} tiles.`;
    if (!original.current || original.current.opening !== editable.opening)
      original.current = editable;
    const next = withFreeEndpoints(resized(original.current, wanted));
    if (!next) return 'That would leave no room for the start or the goal.';
    commit(next);
    const lost = (original.current.header?.movers.length ?? 0) - (next.header?.movers.length ?? 0);
    const warning = `That leaves no room for ${counted(lost, 'mover')}, which Undo brings back.`;
    notice.value = lost > 0 ? { kind: 'info', text: warning } : undefined;
    return undefined;
  };
  const field = (key: 'width' | 'height', label: string) => (
    <TypedField
      label={label}
      value={String(size[key])}
      range={{ min: leastSide, max: level_side, step: 1 }}
      accept={(text) => accept(key, text)}
      onDone={() => {
        original.current = undefined;
        endGesture();
      }}
    />
  );
  return (
    <div class="size-fields">
      {field('width', 'Columns')}
      <Segments
        label="The side at which columns come and go"
        choices={{ left: 'Left', right: 'Right' }}
        value={side.value}
        onChange={(next) => {
          side.value = next;
        }}
      />
      {field('height', 'Rows')}
      <Segments
        label="The end at which rows come and go"
        choices={{ top: 'Top', bottom: 'Bottom' }}
        value={end.value}
        onChange={(next) => {
          end.value = next;
        }}
      />
    </div>
  );
}
