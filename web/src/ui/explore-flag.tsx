import type { JSX } from 'preact';
import { parameterNamed } from '../engine/catalog';
import { withExplore } from '../scene/edits';
import { current, edit } from '../scene/store';
import { FlagField } from './parameter-field';

export function ExploreFlag(props: {
  name: 'crowd' | 'bodies' | 'trails' | 'deaths' | 'windows' | 'inspector';
}): JSX.Element {
  return (
    <FlagField
      parameter={parameterNamed(props.name)}
      value={current().scene.explore[props.name]}
      onChange={(isOn) => edit((scene) => withExplore(scene, { [props.name]: isOn }))}
    />
  );
}
