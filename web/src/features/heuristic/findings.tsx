// Under the picture: what the check says of each heuristic.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted, formatCount } from '../../base/format';
import type { HeuristicCheck, HeuristicComparison } from '../../engine/types';
import { watchedSlots } from '../../scene/recordings';
import { slotLetter } from '../../scene/routes';
import { current } from '../../scene/store';
import { IconButton } from '../../ui/icon';
import { RouteName } from '../../ui/route-name';
import { middleOf } from '../../view/camera';
import { reveal } from '../../view/framing';
import { counterexamplesOf, keepStudiesCurrent, picked, type Studied, studies } from './studies';
import './heuristic.css';

function Property(props: { name: string; holds: boolean; isProved: boolean }): JSX.Element {
  const { name, holds, isProved } = props;
  if (!holds) return <span class="badge tight">not {name}</span>;
  if (!isProved) return <span class="badge fair">{name} so far</span>;
  return <span class="badge roomy">{name}</span>;
}

function Verdict({ check }: { check: HeuristicCheck }): JSX.Element {
  const { proved, states, steps, overestimate_count, inconsistent_count, branching_factor } = check;
  const ofAll = (count: number, all: number, noun: string) =>
    `${formatCount(count)} of ${counted(all, noun)}`;
  const facts = [
    !check.admissible && `Too high in ${ofAll(overestimate_count, states, 'state')}.`,
    inconsistent_count > 0 && `Falls too fast in ${ofAll(inconsistent_count, steps, 'step')}.`,
    proved && check.consistent && `Checked in all ${counted(states, 'state')}.`,
    !proved && `Too many states for a proof: ${formatCount(states)} were tried.`,
    check.states_with_cost === 0 && 'No way to the goal was found among them.',
  ];
  return (
    <>
      <Property name="admissible" holds={check.admissible} isProved={proved} />{' '}
      <Property name="consistent" holds={check.consistent} isProved={proved} />{' '}
      {facts.filter(Boolean).join(' ')}{' '}
      {check.admissible && proved && (
        <>
          {check.optimal && check.consistent
            ? 'So this route is optimal.'
            : check.optimal_reason}{' '}
        </>
      )}
      {branching_factor !== null && (
        <span title="The b for which b + b² + … up to the route's steps is the nodes expanded">
          Effective branching factor: <b>{branching_factor.toFixed(2)}</b>.
        </span>
      )}
    </>
  );
}

function Row({ slot, studied }: { slot: number; studied: Studied }): JSX.Element {
  const { study, error, isBusy } = studied;
  return (
    <p class={isBusy && study ? 'stale' : ''} aria-busy={isBusy}>
      <RouteName slot={slot} label={`${slotLetter(slot)}’s h`} />{' '}
      {study && <Verdict check={study.check} />}
      {error && `could not be checked: ${error}.`}
      {!study && !error && 'is being checked…'}
    </p>
  );
}

function dominanceOf(check: HeuristicCheck, versus: HeuristicComparison, slots: number[]): string {
  const [a, b] = slots.map((slot) => `${slotLetter(slot)}’s h`);
  const [higher, lower] = [versus.higher, versus.lower].map(formatCount);
  const states = `${counted(check.states, 'state')}${check.proved ? '' : ' tried'}`;
  const caveat = (isAdmissible: boolean) =>
    isAdmissible ? '' : ' That is no merit, since it overestimates.';
  return {
    equal: `The two heuristics agree in all ${states}.`,
    neither: `Neither dominates: ${a} is higher in ${higher} and lower in ${lower} of ${states}.`,
    dominates: `${a} dominates ${b}: never lower, and higher in ${higher} of ${states}.${caveat(check.admissible)}`,
    dominated: `${b} dominates ${a}: never lower, and higher in ${lower} of ${states}.${caveat(versus.other_admissible)}`,
  }[versus.dominance];
}

/** The picked one, or else the worst. The buttons reach every mark without a pointer. */
function Counterexamples({ slots }: { slots: number[] }): JSX.Element | null {
  const all = slots.flatMap((slot) => {
    const check = studies.value[slot]?.study?.check;
    return check ? counterexamplesOf(check).map((example) => ({ slot, example })) : [];
  });
  const index = Math.max(
    all.findIndex(({ example }) => example === picked.value),
    0,
  );
  const shown = all[index];
  if (!shown) return null;
  const move = (by: number) => {
    const { example } = all.at((index + by) % all.length) ?? shown;
    picked.value = example;
    reveal(middleOf('at' in example ? example.at : example.from));
  };
  return (
    <div class="counterexample">
      <IconButton icon="back" label="Previous counterexample" onClick={() => move(-1)} />
      <IconButton icon="forward" label="Next counterexample" onClick={() => move(1)} />
      <p aria-live="polite">
        <span class={`mark-key ${'at' in shown.example ? 'too-high' : 'too-steep'}`} />
        {slots.length > 1 && <RouteName slot={shown.slot} label={`${slotLetter(shown.slot)}: `} />}
        {shown.example.sentence}
      </p>
    </div>
  );
}

function TileKey({ slots }: { slots: number[] }): JSX.Element | null {
  const { scene, level } = current();
  if (!level.grid.isTopDown || scene.learn.numbers !== 'h') return null;
  const hasMany = slots.some((slot) => studies.value[slot]?.study?.tiles.has_many_states);
  return (
    <p class="quiet">
      Each tile has h, and under it the true cost to go
      {hasMany && ', for the state there that h overestimates most, or else the first reached'}.
    </p>
  );
}

export function HeuristicFindings(): JSX.Element | null {
  useEffect(keepStudiesCurrent, []);
  const slots = watchedSlots.value.filter((slot) => studies.value[slot]);
  if (slots.length === 0) return null;
  const first = studies.value[slots[0] ?? -1];
  const check = first?.study?.check;
  return (
    <section class="heuristic-findings" aria-label="Check of the heuristic">
      {slots.map((slot) => {
        const studied = studies.value[slot];
        return studied && <Row key={slot} slot={slot} studied={studied} />;
      })}
      {slots.length > 1 && check?.versus && (
        <p class={first?.isBusy ? 'stale' : ''}>{dominanceOf(check, check.versus, slots)}</p>
      )}
      <Counterexamples slots={slots} />
      <TileKey slots={slots} />
    </section>
  );
}
