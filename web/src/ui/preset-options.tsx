import type { JSX } from 'preact';
import { catalog } from '../engine/catalog';

const groups = {
  own: "Leeway's own",
  classroom: 'Textbook searches',
  thesis: "Bishop's thesis",
  tremblay: "Tremblay's planners",
};

/** Every preset, for a <select>. */
export function PresetOptions(): JSX.Element {
  const byGroup = Map.groupBy(catalog().presets, ({ group }) => groups[group]);
  return (
    <>
      {[...byGroup].map(([group, members]) => (
        <optgroup key={group} label={group}>
          {members.map(({ name, label, help }) => (
            <option key={name} value={name} title={help}>
              {label}
            </option>
          ))}
        </optgroup>
      ))}
    </>
  );
}
