// How much of the page surrounds the picture. The address's query says: ?embed or ?present.

import { computed, effect, signal } from '@preact/signals';
import { opened } from './store';

/** A link is long, so people also add the word at its end. This moves it to the query. */
function addressWithQuery(): URL {
  const url = new URL(location.href);
  url.hash = url.hash.replace(/[#&?](embed|present)\b(=\w*)?&?/g, (_, word: string) => {
    url.searchParams.set(word, '');
    return '';
  });
  return url;
}

function rewriteAddress(url: URL): void {
  url.search = url.search.replace(/=(?=&|$)/g, '');
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}

rewriteAddress(addressWithQuery());
const query = new URLSearchParams(location.search);

export const isEmbedded = query.has('embed');
export const isPresenting = signal(query.has('present'));
/** While presenting, the settings and the search's workings can be called up. */
export const areWorkingsOpen = signal(false);
export const areSettingsOpen = signal(false);

const narrowScreen = matchMedia('(width < 820px)');
export const isNarrow = signal(narrowScreen.matches);
narrowScreen.addEventListener('change', ({ matches }) => {
  isNarrow.value = matches;
});

export const showsSettings = computed(
  () => !isEmbedded && (!isPresenting.value || areSettingsOpen.value),
);

export const showsWorkings = computed(
  () => !isEmbedded && (!isPresenting.value || areWorkingsOpen.value),
);

export const wantsEditor = signal(false);

export const isEditing = computed(
  () => wantsEditor.value && opened.value?.scene.tab === 'explore' && showsSettings.value,
);

export function stopPresenting(): void {
  isPresenting.value = false;
}

export function followMode(): void {
  effect(() => {
    document.documentElement.classList.toggle('embedded', isEmbedded);
    document.documentElement.classList.toggle('presenting', isPresenting.value);
    const url = new URL(location.href);
    url.searchParams.delete('present');
    if (isPresenting.value) url.searchParams.set('present', '');
    rewriteAddress(url);
  });
}
