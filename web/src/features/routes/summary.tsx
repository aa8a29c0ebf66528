import type { JSX } from 'preact';
import { listedRoutes } from '../../scene/routes';
import { RouteName } from '../../ui/route-name';
import { framesPerSecond } from '../../view/clock';
import { sentenceFor } from './sentence';

export function Summary(): JSX.Element {
  const routes = listedRoutes.value;
  const visible = routes.filter(({ route }) => route.visible);
  const isStale = visible.some((route) => route.isStale);
  const isBusy = visible.some((route) => route.isBusy);
  return (
    <p class={`summary ${isStale ? 'stale' : ''}`} aria-live="polite" aria-busy={isBusy}>
      {sentenceFor(routes, framesPerSecond.value).map((phrase) =>
        typeof phrase === 'string' ? phrase : <RouteName key={phrase.slot} {...phrase} />,
      )}
    </p>
  );
}
