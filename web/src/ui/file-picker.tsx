import type { JSX } from 'preact';

export function FilePicker({ onPick }: { onPick: (files: File[]) => void }): JSX.Element {
  return (
    <label class="drop-zone">
      <input
        type="file"
        multiple
        onChange={({ currentTarget }) => {
          onPick([...(currentTarget.files ?? [])]);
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
