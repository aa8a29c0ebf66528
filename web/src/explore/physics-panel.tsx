import type { JSX } from 'preact';
import { catalog } from '../engine/catalog';
import { chooseFile } from '../scene/files';
import { choosePhysics, importPhysics } from '../scene/opening';
import { savePhysics } from '../scene/sharing';
import { current } from '../scene/store';
import { Panel } from '../ui/panel';

function ProfileFiles(): JSX.Element {
  return (
    <details>
      <summary>Your own physics</summary>
      <p class="note">
        A profile is a JSON file of speeds, jumps and enemies, with units. Save one, change it, and
        open it here. It then travels in the link.
      </p>
      <div class="button-row">
        <button type="button" onClick={savePhysics}>
          Save a profile
        </button>
        <button type="button" onClick={() => chooseFile(importPhysics)}>
          Open a profile…
        </button>
      </div>
    </details>
  );
}

export function PhysicsPanel(): JSX.Element {
  const { physics, scene } = current();
  const isOwn = typeof scene.physics !== 'string';
  return (
    <Panel heading="Physics">
      <select
        aria-label="Physics"
        value={physics.name}
        onChange={({ currentTarget }) => choosePhysics(currentTarget.value)}
      >
        {[...(isOwn ? [physics] : []), ...catalog().physics]
          .filter(({ top_down }) => top_down === physics.top_down)
          .map(({ name, label }) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
      </select>
      <p class="note">{physics.summary}</p>
      {!physics.top_down && <ProfileFiles />}
    </Panel>
  );
}
