// What is wrong with the level: a list, and marks on the level itself.

import type { ComponentChild, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised, counted } from '../../base/format';
import type { Audit } from '../../engine/types';
import { placeText } from '../../scene/places';
import { Assumptions } from '../../ui/assumptions';
import { usePaging } from '../../ui/paging';
import { middleOf, transformOf } from '../../view/camera';
import { scrollToCanvas } from '../../view/canvas';
import { camera, centreOn } from '../../view/framing';
import { audit, faults, type ListedFault } from './auditing';

const pageSize = 6;

/** What the list of faults does not say. */
function remarkOn(answer: Audit): string {
  const remarks = [
    !answer.goal_reached && 'Exploring never reaches the goal.',
    !answer.complete && 'The level is too large to explore in full.',
  ].filter(Boolean);
  if (remarks.length > 0 || faults.value.length > 0) return remarks.join(' ');
  return `No dead end${answer.pickups > 0 ? ', and no coin or key out of reach,' : ''} was found.`;
}

interface SectionProps {
  /** What ends a fault's row. */
  fixesFor: (fault: ListedFault, name: string) => ComponentChild;
}

function Row({ fault, fixesFor }: SectionProps & { fault: ListedFault }): JSX.Element {
  const show = () => {
    centreOn(middleOf(fault));
    scrollToCanvas();
  };
  return (
    <li>
      <button type="button" title="Show it on the level" onClick={show}>
        <span class="fault-sample" />
        <span>
          <b>{fault.title}.</b> {fault.finding}
          {fault.floor && ` from its ${counted(fault.floor.length, 'tile')} of floor`}
        </span>
        <span class="quiet">at {placeText(fault)}</span>
      </button>
      {fixesFor(fault, `the ${fault.title.toLowerCase()} at ${placeText(fault)}`)}
    </li>
  );
}

export function FaultsSection({ fixesFor }: SectionProps): JSX.Element {
  const answer = audit.value;
  const [shown, moreButton] = usePaging(faults.value, pageSize, 'fault');
  return (
    <section class="faults" aria-label="Faults" aria-busy={!answer}>
      <div class="places-heading">
        <h2>Faults</h2>
        {!answer && <p class="quiet">Exploring…</p>}
        {answer && (
          <p class="quiet">
            {'error' in answer ? `${capitalised(answer.error)}.` : remarkOn(answer)}
          </p>
        )}
      </div>
      {faults.value.length > 0 && (
        <ol class="places">
          {shown.map((fault) => (
            <Row
              key={`${placeText(fault)} ${fault.floor?.length}`}
              fault={fault}
              fixesFor={fixesFor}
            />
          ))}
        </ol>
      )}
      {moreButton}
      <Assumptions of={answer && 'assumptions' in answer ? answer.assumptions : undefined} />
    </section>
  );
}

/** A sentence for the first answer. */
export function FaultCount({ onShow }: { onShow: () => void }): JSX.Element | null {
  if (!audit.value || 'error' in audit.value) return null;
  const { length } = faults.value;
  if (length === 0) return <span class="fault-count">No fault was found.</span>;
  return (
    <span class="fault-count">
      But it has{' '}
      <button type="button" class="link" onClick={onShow}>
        {counted(length, 'fault')}
      </button>
      .
    </span>
  );
}

export function FaultMarks(): JSX.Element | null {
  const all = faults.value;
  const [floors, crosses] = useMemo(() => {
    const cells = all.flatMap(({ floor }) => floor ?? []);
    const pickups = all.filter(({ floor }) => !floor);
    return [
      cells.map(({ col, row }) => `M${col} ${row}h1v1h-1z`).join(''),
      [
        ...pickups.map(
          ({ col, row }) => `M${col - 0.05} ${row + 0.5}a.55 .55 0 1 0 0 -.01m.16 .39l.78 -.78`,
        ),
        ...cells.map(({ col, row }) => `M${col + 0.3} ${row + 0.3}l.4 .4m0 -.4l-.4 .4`),
      ].join(''),
    ];
  }, [all]);
  if (all.length === 0) return null;
  return (
    <svg
      class="fault-marks"
      role="img"
      aria-label="Dead ends and coins out of reach are crossed out"
    >
      <g transform={transformOf(camera.value)}>
        <path class="floors" d={floors} />
        <path class="crosses" d={crosses} />
      </g>
    </svg>
  );
}
