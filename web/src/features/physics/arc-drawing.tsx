import type { JSX } from 'preact';
import { counted } from '../../base/format';
import type { DrawnArc, PhysicsDesign } from '../../engine/types';
import { current } from '../../scene/store';

const arcNames = { extended: 'extras', tapped: 'tapped', standing: 'standing', running: 'running' };
type ArcName = keyof typeof arcNames;

/** Height over width. The box keeps its shape, so that the sliders beneath it stay put. */
const aspect = 0.56;

function pathOf({ path }: DrawnArc): string {
  return `M${path.map(([x, y]) => `${x} ${-y}`).join('L')}`;
}

/** Without any that would only lie on the running jump. */
function distinctArcs({ arcs }: PhysicsDesign): [ArcName, DrawnArc][] {
  return (Object.keys(arcNames) as ArcName[]).flatMap((name): [ArcName, DrawnArc][] => {
    const arc = arcs[name];
    const isSame = name !== 'running' && arc && pathOf(arc) === pathOf(arcs.running);
    return arc && !isSame ? [[name, arc]] : [];
  });
}

/** The jumps on a grid of tiles, over the widest gap that they clear. */
export function ArcDrawing({ design }: { design: PhysicsDesign }): JSX.Element {
  const { body } = current().physics;
  const { running } = design.arcs;
  const arcs = distinctArcs(design);
  const longest = Math.max(design.widest_gap, ...arcs.map(([, arc]) => arc.length));
  const highest = Math.max(...arcs.map(([, arc]) => arc.height)) + body.height;
  const margin = Math.ceil(body.width / 2 + 0.5);
  // In steps, so that the arc is seen to grow while a slider moves.
  const width = 4 * Math.ceil(Math.max(longest + 2 * margin, (highest + 1.2) / aspect) / 4);
  const top = 1 - width * aspect;
  // The body's heel leaves one side of the gap, and its toe lands on the other.
  const ledge = (running.length - design.widest_gap) / 2;
  const lines = Array.from(
    { length: Math.min(width, 80) },
    (_, nth) => `M${nth - margin + (ledge % 1)} 1V${top}M${-margin} ${-nth}h${width}`,
  );
  const [apexX = 0] = running.path.find(([, y]) => y >= running.height - 0.006) ?? [];
  const reach = `A running jump is ${running.height.toFixed(1)} tiles high and ${running.length.toFixed(1)} long, and clears a gap of ${counted(design.widest_gap, 'tile')}.`;
  return (
    <figure class="arcs">
      <svg
        viewBox={`${-margin} ${top} ${width} ${width * aspect}`}
        role="img"
        aria-label="The arcs of the jumps, on a grid of tiles"
      >
        <path class="grid-lines" d={lines.join('')} />
        <path
          class="floor"
          d={`M${-width} 0H${ledge}v1H${-width}zM${ledge + design.widest_gap} 0h${width}v1h${-width}z`}
        />
        {arcs.map(([name, arc]) => (
          <path key={name} class={`arc ${name}`} d={pathOf(arc)} />
        ))}
        <rect x={apexX - body.width / 2} y={-running.height - body.height} {...body} />
      </svg>
      <figcaption class="note">
        <span class="arc-key">
          {arcs.toReversed().map(([name]) => (
            <span key={name} class={name}>
              {arcNames[name]}
            </span>
          ))}
        </span>
        {reach}
      </figcaption>
    </figure>
  );
}
