import type { JSX } from 'preact';
import { openFiles } from '../scene/dropping';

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
