import type { JSX } from 'preact';
import { notice } from '../scene/notice';
import { IconButton } from './icon';

function close(): void {
  notice.value = undefined;
}

export function NoticeBar(): JSX.Element | null {
  if (!notice.value) return null;
  const { kind, text, actions = [] } = notice.value;
  return (
    <div class={`notice ${kind}`} role={kind === 'error' ? 'alert' : 'status'}>
      <p>{text}</p>
      {actions.map(({ label, run }) => (
        <button
          key={label}
          type="button"
          onClick={() => {
            close();
            run();
          }}
        >
          {label}
        </button>
      ))}
      <IconButton icon="close" label="Close the message" onClick={close} />
    </div>
  );
}
