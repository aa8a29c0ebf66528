import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

/** A file of docs/ without its ending, and perhaps an anchor, as in `papers/runner#levels`. */
export type ManualPlace = string;

export function addressInManual(place: ManualPlace): string {
  return `manual/${place.replace(/#|$/, '.html$&')}`;
}

interface ManualLinkProps {
  manual: ManualPlace;
  /** The id of the heading that says what the help is about. */
  subjectId?: string;
}

/** It opens beside the page, so that a game or a search goes on. */
export function ManualLink({ manual, subjectId }: ManualLinkProps): JSX.Element {
  return (
    <a
      class="help-link"
      href={addressInManual(manual)}
      target="leeway-manual"
      title="Read about this in the manual"
      aria-label="Help"
      aria-describedby={subjectId}
    >
      ?
    </a>
  );
}

/** A heading with its link beside it. */
export function HelpedHeading({
  text,
  manual,
}: {
  text: string;
  manual: ManualPlace;
}): JSX.Element {
  const id = useId();
  return (
    <div class="helped-heading">
      <h2 id={id}>{text}</h2>
      <ManualLink manual={manual} subjectId={id} />
    </div>
  );
}
