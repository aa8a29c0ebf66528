import { signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

export interface Size {
  width: number;
  height: number;
}

/** Reports an element's size in CSS pixels, at first and whenever it changes. */
export function useSize(element: RefObject<Element | null>, report: (size: Size) => void): void {
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) report({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
}

/** The stage measures it when its size changes, since measuring makes the browser restyle. */
export const remPx = signal(16);

export function measureRem(): void {
  remPx.value = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}
