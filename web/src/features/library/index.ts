// What other features may use.

export { withLibraryId } from './autosave';
export { discard, keep, recordStores, stashPlay } from './library';
export { writeLibrary } from './library-file';
export { openOwnLevel, openOwnProfile } from './opening';
export { storageFault } from './record-store';
export {
  newId,
  type Play,
  recordVersion,
  type StoredMapping,
  type StoredModel,
  stamp,
} from './records';
export { LibraryFaults, LibraryTransfer } from './shared-parts';
