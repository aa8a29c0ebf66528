import { signal } from '@preact/signals';

/**
 * Whether the picture has shown the routes once, or never will. Work that nobody asked for waits
 * for this, so that downloading the whole engine does not slow the first visit.
 */
export const hasShownAnswer = signal(false);
