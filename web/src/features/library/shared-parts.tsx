import type { JSX } from 'preact';
import { counted } from '../../base/format';
import { chooseImport } from './importing';
import { exportLibrary, recordStores, unreadableCount } from './library';
import { storageFault } from './record-store';
import { recordKinds } from './records';

export function LibraryFaults(): JSX.Element {
  const unreadable = unreadableCount.value;
  return (
    <>
      {storageFault.value && <p class="fault">{storageFault.value}</p>}
      {unreadable > 0 && (
        <p class="note">
          {counted(unreadable, 'stored record')} cannot be read, being damaged or from a newer
          version of Leeway. Nothing has been deleted.
        </p>
      )}
    </>
  );
}

export function LibraryTransfer(): JSX.Element {
  const isEmpty = recordKinds.every((kind) => recordStores[kind].items.value.length === 0);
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
