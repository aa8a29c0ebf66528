import type { ComponentChildren, JSX } from 'preact';
import { isEmbedded, isNarrow, isPresenting, showsSettings } from '../scene/mode';
import { About } from './about';
import { Caption, CaptionEditor, hasCaption } from './caption';
import { KeyStrip } from './key-strip';

interface WorkspaceProps {
  /** The sidebar's first panel, which comes before the caption. */
  top: ComponentChildren;
  /** Whether `top` stays first where the sidebar goes below the view. */
  leadsWithTop?: boolean;
  settings: ComponentChildren;
  children: ComponentChildren;
}

function FullPageLink(): JSX.Element {
  const open = ({ currentTarget }: { currentTarget: HTMLAnchorElement }) => {
    currentTarget.href = location.pathname + location.hash;
  };
  return (
    <a
      class="full-page"
      href={location.pathname + location.hash}
      target="_blank"
      rel="noreferrer"
      onClick={open}
    >
      Open in Leeway
    </a>
  );
}

/** A tab's frame. The caption stands beside the picture where there is room, and else above it. */
export function Workspace({ top, leadsWithTop, settings, children }: WorkspaceProps): JSX.Element {
  const isCaptionAside = !isNarrow.value && !isEmbedded;
  const isTopAbove = leadsWithTop && isNarrow.value;
  const hasAside = showsSettings.value || (isCaptionAside && hasCaption.value);
  return (
    <>
      <div class={`workspace ${hasAside ? '' : 'bare'}`}>
        {hasAside && (
          // A caption alone holds nothing else for the keyboard to scroll it by.
          <aside aria-label="Settings" tabIndex={showsSettings.value ? undefined : 0}>
            {showsSettings.value && !isTopAbove && top}
            {isCaptionAside && <Caption />}
            {showsSettings.value && (
              <>
                {settings}
                <CaptionEditor />
                <About />
              </>
            )}
          </aside>
        )}
        <main>
          {showsSettings.value && isTopAbove && <div class="panels-above">{top}</div>}
          {!isCaptionAside && <Caption />}
          {children}
          {isEmbedded && <FullPageLink />}
        </main>
      </div>
      {isPresenting.value && <KeyStrip />}
    </>
  );
}
