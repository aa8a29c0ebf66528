import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { catalog } from '../engine/catalog';
import { bundledLevels, isBundled } from '../levels/bundled';
import { findVglcLevel, vglcGames, vglcHome } from '../levels/vglc';
import {
  downloading,
  openBundledLevel,
  openFiles,
  openPastedText,
  openVglcLevel,
} from '../scene/opening';
import { current } from '../scene/store';
import { capitalised, formatCount } from '../ui/format';
import { Panel } from '../ui/panel';
import { EndpointFields } from './endpoint-fields';

function openListed(name: string): void {
  const bundled = bundledLevels.find((level) => level.name === name);
  const remote = findVglcLevel(name);
  if (bundled) openBundledLevel(bundled);
  if (remote) openVglcLevel(remote);
}

function LevelList(): JSX.Element {
  const { name } = current().scene.level;
  const listedName = bundledLevels.find((level) => isBundled(level, current().scene.level))?.name;
  const isEdited = bundledLevels.some((level) => level.name === name);
  const shown = downloading.value ?? listedName ?? findVglcLevel(name)?.name ?? '';
  return (
    <select
      aria-label="Level"
      value={shown}
      onChange={({ currentTarget }) => openListed(currentTarget.value)}
    >
      {shown === '' && <option value="">{isEdited ? `${name} (changed)` : name}</option>}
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
    </select>
  );
}

function FilePicker(): JSX.Element {
  return (
    <label class="drop-zone">
      <input
        type="file"
        onChange={async ({ currentTarget }) => {
          await openFiles(currentTarget.files);
          // Picking the same file again, after editing it, must count as a change.
          currentTarget.value = '';
        }}
      />
      <span>
        Drop, paste or <u>choose</u> a level
      </span>
    </label>
  );
}

function Reading(): JSX.Element {
  if (downloading.value) return <p class="note">Downloading from GitHub…</p>;
  const { scene, level } = current();
  const dialect = catalog().dialects.find(({ name }) => name === scene.level.dialect);
  const size = `${formatCount(level.grid.width)} × ${formatCount(level.grid.height)}`;
  const remarks = [...new Set([...level.warnings, ...level.unmodelled])];
  return (
    <p class="note">
      Read as {dialect?.label}, {size} tiles. {remarks.map((text) => `${capitalised(text)}. `)}
      {findVglcLevel(scene.level.name) && (
        <>
          From the{' '}
          <a href={vglcHome} target="_blank" rel="noreferrer">
            Video Game Level Corpus
          </a>{' '}
          by Summerville, Snodgrass, Mateas and Ontañón.
        </>
      )}
    </p>
  );
}

/** For phones, where nothing can be pasted outside a field. */
function PasteBox(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  return (
    <details>
      <summary>Paste as text</summary>
      <textarea
        ref={box}
        aria-label="Text to open"
        rows={5}
        wrap="off"
        spellcheck={false}
        placeholder={'------------\n------------\nXXXX---XXXXX'}
      />
      <button type="button" onClick={() => openPastedText(box.current?.value ?? '')}>
        Open this text
      </button>
    </details>
  );
}

export function LevelPanel(): JSX.Element {
  return (
    <Panel heading="Level">
      <LevelList />
      <FilePicker />
      <Reading />
      <PasteBox />
      <EndpointFields />
    </Panel>
  );
}
