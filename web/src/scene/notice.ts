import { signal } from '@preact/signals';
import { messageOf } from '../base/errors';

export interface Notice {
  kind: 'error' | 'info';
  text: string;
  /** Buttons beside the text. Each also closes the notice. */
  actions?: { label: string; run: () => void }[];
}

/** The one message shown over the page. It stays until it is closed or replaced. */
export const notice = signal<Notice | undefined>(undefined);

/** Runs a task, and reports a failure as "`heading`: cause." Being cancelled is no failure. */
export async function attempt(heading: string, task: () => Promise<void>): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
    notice.value = { kind: 'error', text: `${heading}: ${messageOf(error)}.` };
  }
}

export function showWarnings(name: string, warnings: string[]): void {
  const text = `${name}: ${warnings.join('; ')}.`;
  notice.value = warnings.length > 0 ? { kind: 'info', text } : undefined;
}
