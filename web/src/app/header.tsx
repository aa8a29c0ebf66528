import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Scene } from '../engine/types';
import { ResultsMenu } from '../features/experiment/results-menu';
import { isLibraryOpen } from '../features/library/library-dialog';
import { isPresenting } from '../scene/mode';
import { copyLink } from '../scene/sharing';
import { current, isInExperimentTab } from '../scene/store';
import { goTo } from '../ui/go-to';
import { canvas } from '../view/canvas';
import { pauseSearch } from '../view/search-clock';
import { ExportMenu } from './export-menu';
import icon from './icon.svg';
import { openTab } from './tabs/switching';

const confirmationMs = 2000;

function CopyLinkButton(): JSX.Element {
  const isCopied = useSignal(false);
  const copy = async () => {
    pauseSearch();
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

const tabs: [Scene['tab'], string][] = [
  ['explore', 'Explore'],
  ['play', 'Play'],
  ['learn', 'Learn'],
  ['experiment', 'Experiment'],
];

function Tabs(): JSX.Element {
  return (
    <nav aria-label="Tabs">
      {tabs.map(([tab, label]) => (
        <button
          key={tab}
          type="button"
          aria-current={tab === current().scene.tab ? 'page' : undefined}
          onClick={() => openTab(tab)}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}

/** Dozens of settings lie between the header and the picture. It shows only with the focus. */
function SkipButton(): JSX.Element {
  const skip = () => goTo(canvas.checkVisibility() ? 'canvas' : 'main', 'nearest');
  return (
    <button type="button" class="skip primary" onClick={skip}>
      Skip the settings
    </button>
  );
}

function present(): void {
  isPresenting.value = true;
}

function showLibrary(): void {
  isLibraryOpen.value = true;
}

export function Header({ hasScene }: { hasScene: boolean }): JSX.Element {
  return (
    <header>
      {hasScene && <SkipButton />}
      <h1>
        <img src={icon} alt="" />
        Leeway
      </h1>
      {hasScene && <Tabs />}
      <p class="tagline">Platformer routes that a person can follow</p>
      {hasScene && (
        <div class="header-actions">
          <button
            type="button"
            class="present"
            title="Large type, with keys for everything"
            onClick={present}
          >
            Present
          </button>
          <button type="button" onClick={showLibrary}>
            Library
          </button>
          {isInExperimentTab.value ? <ResultsMenu /> : <ExportMenu />}
          <CopyLinkButton />
        </div>
      )}
    </header>
  );
}
