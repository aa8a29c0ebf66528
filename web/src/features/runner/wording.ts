import { listOf } from '../../base/format';
import type { Feature, ScorecardReport } from '../../engine/types';

export const featureNames: Record<Feature, string> = {
  far: 'far jumps',
  high: 'high jumps',
  below: 'drops',
  narrow: 'narrow blocks',
  enemy: 'enemies',
};

export const features = Object.keys(featureNames) as Feature[];

/** A risk nearer to 1 than this is too close to call. */
const clearRatio = 1.15;

export function verdictOn(risk: number): 'weakness' | 'strength' | undefined {
  if (risk > clearRatio) return 'weakness';
  return risk < 1 / clearRatio ? 'strength' : undefined;
}

/** `whom` is "you" or "it". */
export function lessonInWords({ learned }: ScorecardReport, whom: string): string {
  const having = (verdict: string) =>
    listOf(
      features
        .filter((feature) => verdictOn(learned[feature].risk) === verdict)
        .map((feature) => featureNames[feature]),
    );
  const [weak, strong] = [having('weakness'), having('strength')];
  if (!weak && !strong) return `It has found nothing that troubles ${whom} more than the rest.`;
  const early = strong ? `more ${strong}` : `fewer ${weak}`;
  const late = weak ? `more ${weak}` : `fewer ${strong}`;
  return `Early in a run it gives ${whom} ${early}; later, ${late}.`;
}

/** "a far, narrow block with an enemy" */
export function blockInWords(has: Feature[]): string {
  const adjectives = has
    .filter((feature) => feature !== 'enemy')
    .map((feature) => (feature === 'below' ? 'low' : feature));
  const enemy = has.includes('enemy');
  const kind = adjectives.join(', ') || (enemy ? '' : 'plain');
  return `a ${kind} block${enemy ? ' with an enemy' : ''}`.replace('  ', ' ');
}
