import type { JSX } from 'preact';
import { capitalised } from '../../base/format';
import { isEmbedded } from '../../scene/mode';
import { current } from '../../scene/store';
import { Segments } from '../../ui/segments';
import { lessonBrush } from './editing';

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
