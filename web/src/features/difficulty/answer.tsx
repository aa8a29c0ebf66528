import type { JSX } from 'preact';
import { capitalised } from '../../base/format';
import { Answer } from '../../ui/answer';
import { peopleAnswer } from './ratings';
import { numberedSpots, showSpot } from './spots';
import { formatChance, remarkOn } from './wording';

const question = 'How hard is it, and where?';
const manual = 'difficulty';

function WorstSpot(): JSX.Element {
  const [worst] = numberedSpots.value.toSorted((a, b) => b.risk - a.risk);
  if (!worst) return <>No spot stands out as hard.</>;
  return (
    <>
      It is hardest at{' '}
      <button
        type="button"
        class="link"
        title={capitalised(worst.reason)}
        onClick={() => showSpot(worst)}
      >
        spot {worst.number}
      </button>
      : {worst.reason.split(':')[0]}.
    </>
  );
}

/** The figure that leads the page. */
export function DifficultyAnswer(): JSX.Element {
  const answer = peopleAnswer.value;
  if (answer?.status !== 'solved') {
    const unrated = answer?.status === 'no_path' ? 'Impossible' : 'Not rated';
    const headline = <b class="quiet">{answer ? unrated : 'Rating…'}</b>;
    return (
      <Answer {...{ question, manual, headline }} isBusy={!answer}>
        {answer ? answer.status !== 'no_path' && `${capitalised(answer.reason)}.` : remarkOn()}
      </Answer>
    );
  }
  const headline = (
    <>
      <b class="lead-figure" data-clear-probability={answer.clear_probability}>
        {formatChance(answer.clear_probability)}
      </b>
      <span>of simulated players clear it in one life</span>
    </>
  );
  return (
    <Answer {...{ question, manual, headline }} isBusy={false}>
      <WorstSpot />
    </Answer>
  );
}
