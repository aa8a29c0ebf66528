import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ExportMenu } from '../explore/export-menu';
import { copyLink } from '../scene/sharing';

const confirmationMs = 2000;

function CopyLinkButton(): JSX.Element {
  const isCopied = useSignal(false);
  const copy = async () => {
    isCopied.value = await copyLink();
    setTimeout(() => {
      isCopied.value = false;
    }, confirmationMs);
  };
  return (
    <button type="button" class="primary copy-link" aria-live="polite" onClick={copy}>
      {isCopied.value ? 'Copied' : 'Copy link'}
    </button>
  );
}

export function Header({ hasScene }: { hasScene: boolean }): JSX.Element {
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" />
        Leeway
      </h1>
      <p class="tagline">Platformer routes that a person can follow</p>
      {hasScene && (
        <div class="header-actions">
          <ExportMenu />
          <CopyLinkButton />
        </div>
      )}
    </header>
  );
}
