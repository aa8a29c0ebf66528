import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { counted } from '../base/format';

const growth = 5;

/** The first of a long list's items, and while there are more, a button that shows more. */
export function usePaging<Item>(
  items: readonly Item[],
  pageSize: number,
  noun: string,
): [shown: Item[], moreButton: JSX.Element | false] {
  const count = useSignal(pageSize);
  const showMore = () => {
    count.value *= growth;
  };
  const moreButton = items.length > count.value && (
    <button type="button" class="link" onClick={showMore}>
      Show more of {counted(items.length, noun)}
    </button>
  );
  return [items.slice(0, count.value), moreButton];
}
