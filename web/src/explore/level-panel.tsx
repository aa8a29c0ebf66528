import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { catalog } from '../engine/catalog';
import { FilePicker } from '../levels/file-picker';
import { LevelList } from '../levels/level-list';
import { findVglcLevel } from '../levels/vglc';
import { VglcCredit } from '../levels/vglc-credit';
import { openMap } from '../maps/importing';
import { MapControls } from '../maps/map-controls';
import { openFiles } from '../scene/dropping';
import { chooseFolder } from '../scene/files';
import { downloading } from '../scene/opening';
import { chooseDialect, openPastedText } from '../scene/opening-files';
import { current } from '../scene/store';
import { LabelledSelect } from '../ui/checked-select';
import { capitalised, formatCount } from '../ui/format';
import { Options } from '../ui/options';
import { Panel } from '../ui/panel';
import { EndpointFields } from './endpoint-fields';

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
    <LabelledSelect
      label="Read as"
      class="dialect-picker note"
      value={dialect}
      onChoose={chooseDialect}
    >
      {legend && <option value={dialect}>Your legend</option>}
      <Options of={catalog().dialects} />
    </LabelledSelect>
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
