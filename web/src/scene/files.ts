// Handing files to the user, and asking for them.

function fileName(parts: string[], extension: string): string {
  const words = parts
    .join(' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['leeway'];
  return `${words.join('-').slice(0, 100)}.${extension}`;
}

export function save(content: Blob | string, extension: string, ...nameParts: string[]): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([content]));
  anchor.download = fileName(nameParts, extension);
  anchor.click();
  // The download starts some time after the click.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** The page keeps one file input, the level's, so this one exists only while it is in use. */
export function chooseFile(use: (file: File) => void): void {
  const picker = document.createElement('input');
  picker.type = 'file';
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) use(file);
  });
  picker.click();
}
