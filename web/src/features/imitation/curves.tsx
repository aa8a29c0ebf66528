import type { JSX } from 'preact';
import { capitalised, formatCount } from '../../base/format';
import type { LearningCurve, LearningMethod } from '../../engine/types';
import { chosen, methodNames } from './models';
import { curves, curvesOwner, learningMethods, training } from './training';

const roundNames: Record<LearningMethod, string> = {
  backpropagation: 'epoch',
  neuroevolution: 'generation',
  scripting: 'script',
  fitted: 'trial',
};

const measureNames: Record<LearningMethod, string> = {
  backpropagation: 'Error',
  neuroevolution: 'Similarity',
  scripting: 'Similarity',
  fitted: 'Fit',
};

/** Each chart spans its own range, which the figures under it give. */
function Chart({ method, curve, rounds }: LearningCurve & { method: LearningMethod }): JSX.Element {
  const isError = method === 'backpropagation';
  const format = (value = 0) => (isError ? value.toFixed(3) : formatCount(value));
  const [low, high] = [Math.min(...curve), Math.max(...curve)];
  const points = curve.map((value, round) => {
    const height = high > low ? (value - low) / (high - low) : 0.5;
    return `${(100 * round) / Math.max(rounds - 1, 1)},${95 - 90 * height}`;
  });
  const measure = measureNames[method];
  return (
    <figure>
      <figcaption>
        <b>{methodNames[method]}</b>
      </figcaption>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline points={points.join(' ')} />
      </svg>
      <p class="note">
        {curve.length > 0 ? `${measure} ${format(curve[0])} → ${format(curve.at(-1))}` : measure}
      </p>
      <p class="note">
        {curve.length > 0
          ? `${capitalised(roundNames[method])} ${formatCount(curve.length)}`
          : 'Waiting'}
      </p>
    </figure>
  );
}

export function Curves(): JSX.Element | null {
  const all = curves.value;
  const isRelevant =
    training.state.value || (curvesOwner.value && curvesOwner.value === chosen.value?.id);
  if (!all || !isRelevant) return null;
  return (
    <section class="curves" aria-label="Learning curves">
      {learningMethods.map((method) => (
        <Chart key={method} method={method} {...(all[method] ?? { curve: [], rounds: 1 })} />
      ))}
    </section>
  );
}
