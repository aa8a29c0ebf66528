import { effect, signal } from '@preact/signals';
import { isInGame } from '../../scene/games';
import { isEmbedded, isPresenting } from '../../scene/mode';
import { notice } from '../../scene/notice';

const newest = signal<string | undefined>(undefined);
let offered: string | undefined;

/** Says once that a version is ready, at a moment when that disturbs nobody. */
export function offerReload(version: string): void {
  if (!isEmbedded) newest.value = version;
}

effect(() => {
  if (newest.value === offered || notice.value || isPresenting.value || isInGame.value) return;
  offered = newest.value;
  notice.value = {
    kind: 'info',
    text: 'A new version is ready.',
    actions: [{ label: 'Reload', run: () => location.reload() }],
  };
});
