// The fixes for one trouble. They are asked for while the list is on the page, and no longer.

import { computed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { messageOf } from '../../base/errors';
import { counted } from '../../base/format';
import { areRoutesShown, isRatable } from '../../scene/first-answer';
import { isEditing } from '../../scene/mode';
import { listedRoutes } from '../../scene/routes';
import { Icon } from '../../ui/icon';
import { HelpedHeading } from '../../ui/manual-link';
import { useAnswer } from '../../ui/use-answer';
import { peopleAnswer } from '../difficulty';
import { ApplyButton, ShowButton } from './buttons';
import { CloseUp } from './close-up';
import { findFixes, type Trouble } from './finding';
import { boundsOf, placesOf } from './places';
import { previewed, useOffer } from './preview';
import type { Proposal } from './proposal';
import { lockedZones, subject } from './subject';
import { placeInWords } from './wording';

type Found = Proposal[] | { error: string };

/** Undefined while they are being worked out. */
function useFixes(trouble: Trouble): Found | undefined {
  const [asked, locked] = [subject.value, lockedZones.value];
  const answer = useAnswer(
    async (signal) => {
      const found = await findFixes(asked, locked, trouble, signal).catch((error) => ({
        error: messageOf(error),
      }));
      signal.throwIfAborted();
      return { asked, locked, found };
    },
    [asked, locked],
  );
  return answer?.asked === asked && answer.locked === locked ? answer.found : undefined;
}

function remarkOn(found?: Found): string {
  if (!found) return 'Looking for fixes…';
  if ('error' in found) return `No fix could be worked out: ${found.error}.`;
  if (found.length > 0) return `${counted(found.length, 'fix', 'fixes')} found.`;
  const scope = lockedZones.value.length > 0 ? ' outside the locked regions' : '';
  return `No fix was found${scope}.`;
}

function Fix({ proposal, isPinned }: { proposal: Proposal; isPinned: boolean }): JSX.Element {
  useOffer(proposal, isPinned);
  const [place = boundsOf(proposal.marks), ...others] = placesOf(proposal.marks);
  return (
    <li class={previewed.value === proposal ? 'previewed' : ''}>
      <ShowButton proposal={proposal} place={place}>
        <CloseUp change={proposal} place={place} />
        <span>
          {proposal.label}
          {others.length > 0 && (
            <span class="quiet"> in {counted(others.length + 1, 'place')}</span>
          )}
        </span>
        <span class="spoken"> at {placeInWords(place)}: </span>
        <b>{proposal.effect}</b>
      </ShowButton>
      <ApplyButton proposal={proposal} place={place} />
    </li>
  );
}

interface FixListProps {
  trouble: Trouble;
  name: string;
  pinsFirst?: boolean;
}

function FixList({ trouble, name, pinsFirst = false }: FixListProps): JSX.Element {
  const found = useFixes(trouble);
  const proposals = Array.isArray(found) ? found : [];
  return (
    <div class="fixes">
      <p class={proposals.length > 0 ? 'spoken' : 'note'} aria-live="polite">
        {remarkOn(found)}
      </p>
      {proposals.length > 0 && (
        <ul aria-label={name}>
          {proposals.map((proposal, rank) => (
            <Fix key={proposal.text} proposal={proposal} isPinned={pinsFirst && rank === 0} />
          ))}
        </ul>
      )}
    </div>
  );
}

/** For the end of a row in a list of places. Each fix costs a rating, so they wait to be opened. */
export function FixesFold({ trouble, of }: { trouble: Trouble; of: string }): JSX.Element {
  const isOpen = useSignal(false);
  const name = `Fixes for ${of}`;
  return (
    <>
      <button
        type="button"
        class="open-fixes"
        aria-label={name}
        aria-expanded={isOpen.value}
        onClick={() => {
          isOpen.value = !isOpen.value;
        }}
      >
        Fixes <Icon name="down" />
      </button>
      {isOpen.value && <FixList trouble={trouble} name={name} />}
    </>
  );
}

/** It holds while searches are under way, so that the picture keeps its size during a drag. */
const wasLastUnsolved = computed(() => {
  const searches = listedRoutes.value.filter(({ route }) => route.visible && route.search);
  const hasFailed = searches.some(({ failure }) => failure && failure.status !== 'error');
  return hasFailed && !searches.some(({ measured }) => measured);
});

export function RouteFixes(): JSX.Element | null {
  // The rating's own search may find a route where the chosen ones did not.
  if (!wasLastUnsolved.value || peopleAnswer.value?.status === 'solved') return null;
  return (
    <div class="route-fixes">
      <div>
        <HelpedHeading text="Fixes" manual="repair#on-the-page" />
        {isRatable.value && <p class="note">and clear rates</p>}
      </div>
      {areRoutesShown.value && (
        <FixList
          trouble={{ trouble: 'no_route' }}
          name="Fixes that open a route"
          pinsFirst={!isEditing.value}
        />
      )}
    </div>
  );
}
