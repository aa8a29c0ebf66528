// The two of Explore's three answers that come from the routes.

import type { ComponentChildren, JSX } from 'preact';
import { catalog } from '../../engine/catalog';
import { withPresetRoute, withVisibility } from '../../scene/edits';
import { showsSettings } from '../../scene/mode';
import { listedRoutes } from '../../scene/routes';
import { edit } from '../../scene/store';
import { Answer } from '../../ui/answer';
import { RouteName, Swatch } from '../../ui/route-name';
import { framesPerSecond } from '../../view/clock';
import { peopleAnswer } from '../difficulty';
import {
  advisedAmong,
  finishes,
  lacksHumaneRoute,
  ofOneScene,
  roomInWords,
  type Verdict,
  verdictOf,
} from './conclusions';

const headlines: Record<Verdict['status'], [text: string, tone: string]> = {
  yes: ['Yes', 'roomy'],
  no: ['No', 'tight'],
  unknown: ['No route was found', 'fair'],
  searching: ['Searching…', 'quiet'],
};

function currentVerdict(): Verdict {
  const verdict = verdictOf(listedRoutes.value, framesPerSecond.value);
  // The rating's own search may find a route where the chosen ones did not.
  if (verdict.status !== 'unknown' || peopleAnswer.value?.status !== 'solved') return verdict;
  return { status: 'yes', reason: 'The rating found a route, though these searches did not.' };
}

/** `children` follow a yes. */
export function FinishAnswer({ children }: { children: ComponentChildren }): JSX.Element {
  const { status, reason } = currentVerdict();
  const [text, tone] = headlines[status];
  const isStale = status !== 'searching' && listedRoutes.value.every((route) => route.isStale);
  return (
    <Answer
      question="Can it be finished?"
      manual="verdicts#verdicts"
      headline={<b class={tone}>{text}</b>}
      isBusy={isStale || status === 'searching'}
      isStale={isStale}
    >
      {reason} {status === 'yes' && children}
    </Answer>
  );
}

function addForgiving(): void {
  edit((scene) => {
    const hidden = scene.routes.findIndex(({ search }) => search?.name === 'forgiving');
    if (hidden >= 0) return withVisibility(scene, hidden, true);
    return withPresetRoute(scene, 'forgiving', catalog().limits.routes);
  });
}

const way = { question: 'Which way should a person go?', manual: 'forgiving' };

export function WayAnswer(): JSX.Element {
  const visible = listedRoutes.value.filter(({ route }) => route.visible);
  const isBusy = visible.some((route) => route.isBusy);
  if (!isBusy && lacksHumaneRoute(visible)) {
    return (
      <Answer {...way} isBusy={isBusy} headline={<b class="quiet">None of these</b>}>
        No route here was planned for a person.{' '}
        {showsSettings.value && (
          <button type="button" class="link" onClick={addForgiving}>
            Add Forgiving
          </button>
        )}
      </Answer>
    );
  }
  const finishers = ofOneScene(visible).filter(finishes);
  const advised = advisedAmong(finishers);
  if (!advised) {
    const text = isBusy ? 'Searching…' : 'No route to show';
    return <Answer {...way} isBusy={isBusy} headline={<b class="quiet">{text}</b>} />;
  }
  const { slot, label, isStale } = advised;
  const headline = (
    <>
      <Swatch slot={slot} />
      <RouteName slot={slot} label={label} />
      {isBusy && !isStale && <span class="quiet">so far</span>}
    </>
  );
  return (
    <Answer {...way} {...{ headline, isBusy, isStale }}>
      {roomInWords(advised, finishers, framesPerSecond.value)}
    </Answer>
  );
}
