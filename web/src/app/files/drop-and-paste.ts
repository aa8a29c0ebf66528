// Files and text may be dropped or pasted anywhere on the page.

import { signal } from '@preact/signals';
import { isTextField } from '../../ui/typing';
import { openDropped } from './dropping';
import { openPastedText } from './opening';

export const isDraggingFile = signal(false);

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

function receive(event: Event, data: DataTransfer | null): void {
  const text = data?.getData('text/plain') ?? '';
  if (data && data.files.length > 0) {
    event.preventDefault();
    openDropped(data);
  } else if (text !== '' && !isTextField(event.target)) {
    event.preventDefault();
    openPastedText(text);
  }
}

export function acceptDropsAndPastes(): void {
  addEventListener('dragover', (event) => {
    event.preventDefault();
    isDraggingFile.value = carriesFiles(event);
  });
  addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) isDraggingFile.value = false;
  });
  addEventListener('drop', (event) => {
    isDraggingFile.value = false;
    receive(event, event.dataTransfer);
  });
  addEventListener('paste', (event) => receive(event, event.clipboardData));
}
