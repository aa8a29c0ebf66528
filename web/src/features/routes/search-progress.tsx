import type { JSX } from 'preact';
import { counted } from '../../base/format';
import type { Progress } from '../../engine/types';
import { progress } from '../../scene/results';
import { listedRoutes } from '../../scene/routes';
import { RouteName } from '../../ui/route-name';

function describe({ stage, expanded }: Progress): string {
  if (stage === 'measuring') return 'measuring';
  if (stage === 'improving') return 'looking for a safer way';
  const doing = stage === 'proving' ? 'trying every frame' : 'searching';
  return `${doing}, ${counted(expanded, 'node')}`;
}

/** Work that is over before its first report never shows, so quick answers do not flicker. */
export function SearchProgress(): JSX.Element {
  return (
    <ul class="search-progress">
      {listedRoutes.value.map(({ slot, label, isBusy }) => {
        const report = isBusy ? progress.value[slot] : undefined;
        if (!report) return null;
        return (
          <li key={slot} class={`slot-${slot}`}>
            <RouteName slot={slot} label={label} /> {describe(report)}
            <progress aria-label={`Progress of ${label}`} value={report.share} />
          </li>
        );
      })}
    </ul>
  );
}
