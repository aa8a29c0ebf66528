import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { catalog } from '../engine/catalog';
import { bundledLevels, isBundled } from '../levels/bundled';
import { findVglcLevel, vglcGames } from '../levels/vglc';
import { VglcCredit } from '../levels/vglc-credit';
import { shelves } from '../library/library';
import { openOwnLevel } from '../library/opening';
import { openMap } from '../maps/importing';
import { MapControls } from '../maps/map-controls';
import { openFiles } from '../scene/dropping';
import { chooseFolder } from '../scene/files';
import { downloading } from '../scene/opening';
import { chooseDialect, openPastedText } from '../scene/opening-files';
import { openBundledLevel, openVglcLevel } from '../scene/opening-levels';
import { current } from '../scene/store';
import { CheckedSelect } from '../ui/checked-select';
import { capitalised, formatCount } from '../ui/format';
import { Panel } from '../ui/panel';
import { EndpointFields } from './endpoint-fields';

function openListed(name: string): void {
  const own = shelves.levels.items.peek().find(({ id }) => id === name);
  if (own) openOwnLevel(own);
  const bundled = bundledLevels.find((level) => level.name === name);
  const remote = findVglcLevel(name);
  if (bundled) openBundledLevel(bundled);
  if (remote) openVglcLevel(remote);
}

function LevelList(): JSX.Element {
  const { name } = current().scene.level;
  const listedName = bundledLevels.find((level) => isBundled(level, current().scene.level))?.name;
  const isEdited = bundledLevels.some((level) => level.name === name);
  const ownLevels = shelves.levels.items.value;
  const ownId = ownLevels.find(({ id }) => id === current().own.level)?.id;
  const shown = downloading.value ?? ownId ?? listedName ?? findVglcLevel(name)?.name ?? '';
  return (
    <CheckedSelect aria-label="Level" value={shown} onChoose={openListed}>
      {shown === '' && <option value="">{isEdited ? `${name} (changed)` : name}</option>}
      {ownLevels.length > 0 && (
        <optgroup label="Your levels">
          {ownLevels.map(({ id, course }) => (
            <option key={id} value={id}>
              {id === ownId ? name : course.level.name}
            </option>
          ))}
        </optgroup>
      )}
      {[...Map.groupBy(bundledLevels, ({ group }) => group ?? "Leeway's levels")].map(
        ([label, levels]) => (
          <optgroup key={label} label={label}>
            {levels.map((level) => (
              <option key={level.name}>{level.name}</option>
            ))}
          </optgroup>
        ),
      )}
      {vglcGames.map(({ label, levels }) => (
        <optgroup key={label} label={`${label} (downloads)`}>
          {levels.map((level) => (
            <option key={level.name}>{level.name}</option>
          ))}
        </optgroup>
      ))}
    </CheckedSelect>
  );
}

export function FilePicker(): JSX.Element {
  return (
    <label class="drop-zone">
      <input
        type="file"
        multiple
        onChange={({ currentTarget }) => {
          openFiles(currentTarget.files ?? []);
          // Picking the same file again, after editing it, must count as a change.
          currentTarget.value = '';
        }}
      />
      <span>
        Drop or <u>choose</u> levels or maps
      </span>
    </label>
  );
}

function Reading(): JSX.Element {
  if (downloading.value) return <p class="note">Downloading from GitHub…</p>;
  const { scene, level } = current();
  const size = `${formatCount(level.grid.width)} × ${formatCount(level.grid.height)}`;
  return (
    <p class="note">
      {size} tiles. {level.warnings.map((text) => `${capitalised(text)}. `)}
      {findVglcLevel(scene.level.name) && <VglcCredit />}
    </p>
  );
}

function DialectList(): JSX.Element {
  const { dialect, legend } = current().scene.level;
  return (
    <label class="dialect-picker note">
      Read as
      <CheckedSelect value={dialect} onChoose={chooseDialect}>
        {legend && <option value={dialect}>Your legend</option>}
        {catalog().dialects.map(({ name, label }) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </CheckedSelect>
    </label>
  );
}

export function Unmodelled(): JSX.Element | null {
  const { warnings, unmodelled } = current().level;
  const remarks = unmodelled.filter((text) => !warnings.includes(text));
  if (remarks.length === 0) return null;
  return (
    <details>
      <summary>Not modelled ({remarks.length})</summary>
      <p class="note">{remarks.map((text) => `${capitalised(text)}. `)}</p>
    </details>
  );
}

/** For phones, where nothing can be pasted outside a field. */
function PasteBox(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  return (
    <details>
      <summary>Paste as text, or check a folder</summary>
      <textarea
        ref={box}
        aria-label="Text to open"
        rows={5}
        wrap="off"
        spellcheck={false}
        placeholder={'------------\n------------\nXXXX---XXXXX'}
      />
      <div class="button-row">
        <button type="button" onClick={() => openPastedText(box.current?.value ?? '')}>
          Open this text
        </button>
        <button type="button" onClick={() => chooseFolder(openFiles)}>
          Choose a folder…
        </button>
      </div>
    </details>
  );
}

export function LevelPanel(): JSX.Element {
  return (
    <Panel heading="Level">
      <LevelList />
      <FilePicker />
      {openMap.value ? <MapControls {...openMap.value} /> : <DialectList />}
      <Reading />
      <Unmodelled />
      <PasteBox />
      <EndpointFields />
    </Panel>
  );
}
