import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { ManualLink, type ManualPlace } from './manual-link';

interface AnswerProps {
  question: string;
  manual: ManualPlace;
  /** A word or a figure. */
  headline: ComponentChildren;
  isBusy: boolean;
  /** Whether it answers an earlier question. */
  isStale?: boolean;
  /** The reasons. */
  children?: ComponentChildren;
}

/** One of the questions above the picture, with its answer. */
export function Answer({
  question,
  manual,
  headline,
  isBusy,
  isStale,
  children,
}: AnswerProps): JSX.Element {
  const id = useId();
  return (
    <section class="answer" aria-labelledby={id} aria-live="polite" aria-busy={isBusy}>
      <h2 id={id}>{question}</h2>
      <ManualLink manual={manual} subjectId={id} />
      <div class={isStale ? 'stale' : ''}>
        <p class="answer-headline">{headline}</p>
        {children && <p class="answer-reasons">{children}</p>}
      </div>
    </section>
  );
}
