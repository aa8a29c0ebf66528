import type { JSX } from 'preact';
import { isEmbedded } from '../app/mode';
import { lessonBrush } from '../edit/editing';
import { current } from '../scene/store';
import { capitalised } from '../ui/format';
import { Segments } from '../ui/segments';

function sample(name: string): JSX.Element {
  return <span class={`sample ${name}`}>{capitalised(name)}</span>;
}

export function Brushes(): JSX.Element | null {
  if (!current().level.grid.isTopDown || isEmbedded) return null;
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
        value={lessonBrush.value}
        onChange={(next) => {
          lessonBrush.value = next;
        }}
      />
    </div>
  );
}
