// What the routes say of the level: whether it can be finished, and which of them to follow.

import { capitalised, framesAsMs, framesAsSeconds } from '../../base/format';
import type { Measured } from '../../scene/measuring';
import type { ListedRoute } from '../../scene/routes';
import { jumpInWords } from '../../ui/failure-text';

export type Finisher = ListedRoute & { measured: Measured };

export function finishes(route: ListedRoute): route is Finisher {
  return route.measured?.analysis.outcome === 'goal';
}

/** An old answer beside a new one would compare two different scenes. */
export function ofOneScene(routes: ListedRoute[]): ListedRoute[] {
  const answered = routes.filter(({ isStale }) => !isStale);
  return answered.length > 0 ? answered : routes;
}

export interface Verdict {
  status: 'yes' | 'no' | 'unknown' | 'searching';
  reason: string;
}

/** A search that gives up proves nothing, so only a route or a proof settles it. */
export function verdictOf(listed: ListedRoute[], framesPerSecond: number): Verdict {
  const routes = ofOneScene(listed);
  const times = routes.filter(finishes).map(({ measured }) => measured.analysis.frames);
  if (times.length > 0) {
    const time = framesAsSeconds(Math.min(...times), framesPerSecond);
    return { status: 'yes', reason: `It can be done in ${time}.` };
  }
  const failures = routes.flatMap(({ failure }) => failure ?? []);
  const proof = failures.find(({ status }) => status === 'no_path');
  if (!proof && listed.some(({ isBusy }) => isBusy)) return { status: 'searching', reason: '' };
  const failure = proof ?? failures[0];
  if (!failure) return { status: 'unknown', reason: 'No route here reaches the goal.' };
  const jump = failure.status !== 'error' && failure.blocking_jump;
  const why = jump ? jumpInWords(jump) : failure.reason;
  return { status: proof ? 'no' : 'unknown', reason: `${capitalised(why)}.` };
}

/** In frames. A route with no input to time has all the room there is. */
function windowOf({ measured }: Finisher): number {
  return measured.analysis.metrics.tightest_window_frames ?? Number.MAX_SAFE_INTEGER;
}

function rateOf({ measured }: Finisher): number {
  return measured.analysis.metrics.finish_rate;
}

/**
 * The search's route that most ghosts finish. Of equals it takes the roomier, and then the quicker.
 * A replay only shows what somebody did, so it is never advice.
 */
export function advisedAmong<Route extends Finisher>(routes: Route[]): Route | undefined {
  const searched = routes.filter(({ route }) => route.search);
  const timeOf = ({ measured }: Route) => measured.analysis.frames;
  return searched.toSorted(
    (a, b) => rateOf(b) - rateOf(a) || windowOf(b) - windowOf(a) || timeOf(a) - timeOf(b),
  )[0];
}

/** The presets that plan for a person. */
const humanePresets = ['forgiving', 'calm', 'people'];

/** The route of any other search suits a person if this share of its ghosts finish. */
const leastSuitableRate = 0.5;

/** Whether the level can be finished, but a search that plans for a person is still needed. */
export function lacksHumaneRoute(routes: ListedRoute[]): boolean {
  if (routes.some(({ route }) => humanePresets.includes(route.search?.name ?? ''))) return false;
  const finishers = routes.filter(finishes);
  const advised = advisedAmong(finishers);
  return advised ? rateOf(advised) < leastSuitableRate : finishers.length > 0;
}

/** How much room the advised route leaves, beside the least that another does. */
export function roomInWords(advised: Finisher, all: Finisher[], framesPerSecond: number): string {
  const frames = advised.measured.analysis.metrics.tightest_window_frames;
  if (frames === null) return 'None of its inputs needs timing.';
  const own = `It leaves ${framesAsMs(frames, framesPerSecond)} for its tightest input`;
  const [tightest = advised] = all.toSorted((a, b) => windowOf(a) - windowOf(b));
  if (windowOf(tightest) >= frames) return `${own}.`;
  const other = framesAsMs(windowOf(tightest), framesPerSecond);
  return `${own}. “${tightest.label}” leaves ${other}.`;
}
