import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { hasShownAnswer } from '../../scene/first-answer';

type Tab = () => JSX.Element;

/** A tab whose code is fetched when it is opened, or else once the first routes have shown. */
export function deferredTab(fetchTab: () => Promise<Tab>): Tab {
  const state = signal<Tab | 'waiting' | 'failed'>('waiting');
  const load = async () => {
    state.value = await fetchTab().catch(() => 'failed' as const);
  };
  effect(() => {
    if (hasShownAnswer.value) load();
  });
  return () => {
    useEffect(() => void load(), []);
    const Loaded = state.value;
    if (typeof Loaded !== 'string') return <Loaded />;
    return (
      <main class="message quiet">
        {Loaded === 'failed'
          ? 'This tab could not be loaded. Reload the page to try again.'
          : 'Loading…'}
      </main>
    );
  };
}
