import { useLayoutEffect, useRef, type RefObject } from 'react';
import { useReducedMotion } from '@/ui/use-media';

const GLIDE = { duration: 450, easing: 'ease-out', composite: 'add' } as const;

/** Makes a list's items glide to their new places whenever `order` changes. */
export function useGlidingRows(order: string): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  const previous = useRef<readonly Element[]>([]);
  const reducedMotion = useReducedMotion();
  useLayoutEffect(() => {
    const items = [...(list.current?.children ?? [])].filter((item) => item instanceof HTMLElement);
    for (const item of reducedMotion ? [] : items) {
      // Whichever item has taken its old index stands where it stood.
      const was = items[previous.current.indexOf(item)];
      if (!was || was === item) continue;
      const from = `${was.offsetLeft - item.offsetLeft}px ${was.offsetTop - item.offsetTop}px`;
      item.animate({ translate: [from, '0 0'] }, GLIDE);
    }
    previous.current = items;
  }, [order, reducedMotion]);
  return list;
}
