import type { JSX } from 'preact';
import { counted } from '../ui/format';
import { chooseImport } from './importing';
import { exportLibrary, shelves } from './library';
import { recordKinds } from './records';
import { storageFault } from './shelf';

export function LibraryFaults(): JSX.Element {
  const unreadable = recordKinds.reduce(
    (sum, kind) => sum + shelves[kind].unreadableCount.value,
    0,
  );
  return (
    <>
      {storageFault.value && <p class="fault">{storageFault.value}</p>}
      {unreadable > 0 && (
        <p class="note">
          This version of Leeway cannot read {counted(unreadable, 'stored record')}, and leaves that
          alone.
        </p>
      )}
    </>
  );
}

export function LibraryTransfer(): JSX.Element {
  const isEmpty = recordKinds.every((kind) => shelves[kind].items.value.length === 0);
  return (
    <>
      <button type="button" disabled={isEmpty} onClick={exportLibrary}>
        Export all
      </button>
      <button type="button" onClick={chooseImport}>
        Import…
      </button>
    </>
  );
}
