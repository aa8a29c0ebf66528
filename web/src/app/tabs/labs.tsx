// The Labs tab: an index of the papers' side systems, and the bar above each.

import { HelpedHeading } from '../../ui/manual-link';
import './labs.css';
import type { JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { activeLab, type Lab } from '../../scene/labs';
import { showsSettings } from '../../scene/mode';
import { Icon } from '../../ui/icon';
import { type LabEntry, labList } from './lab-list';
import { LabPicture } from './lab-pictures';
import { labViews } from './lab-views';
import { openTab } from './switching';

function Card({ lab, name, shows, after }: LabEntry & { lab: Lab }): JSX.Element {
  const id = useId();
  return (
    <li class="lab-card">
      <LabPicture lab={lab} />
      <h3>
        <button type="button" aria-describedby={id} onClick={() => openTab(lab)}>
          {name}
        </button>
      </h3>
      <p id={id}>{shows}</p>
      <p class="note">After {after}</p>
    </li>
  );
}

function Index(): JSX.Element {
  return (
    <main class="labs">
      <HelpedHeading text="Ideas from the papers, to try for yourself" manual="labs" />
      <p class="quiet">
        You need none of these to check a level. Most work on the level that you have open, and none
        starts until you ask.
      </p>
      <ul>
        {[...labList].map(([lab, entry]) => (
          <Card key={lab} lab={lab} {...entry} />
        ))}
      </ul>
    </main>
  );
}

function LabBar({ lab }: { lab: Lab }): JSX.Element {
  return (
    <section class="lab-bar" aria-label="Labs">
      <button type="button" onClick={() => openTab('labs')}>
        <Icon name="back" />
        All labs
      </button>
      <select
        aria-label="Lab"
        value={lab}
        onChange={({ currentTarget }) => openTab(currentTarget.value as Lab)}
      >
        {[...labList].map(([each, { name }]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
      <p class="note">{labList.get(lab)?.shows}</p>
    </section>
  );
}

export function Labs(): JSX.Element {
  const lab = activeLab.value;
  // On a phone the whole page scrolls, and a card may have been far down it.
  useLayoutEffect(() => void scrollTo(0, 0), [lab]);
  if (!lab) return <Index />;
  const View = labViews[lab];
  return (
    <>
      {showsSettings.value && <LabBar lab={lab} />}
      <View />
    </>
  );
}
