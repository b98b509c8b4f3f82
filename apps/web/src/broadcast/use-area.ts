import { useCallback, useState, type RefCallback } from 'react';
import type { Area } from '@/stage/formation';

/** The size of the element that is given the ref. Undefined until it has been laid out. */
export function useArea(): [RefCallback<HTMLElement>, Area | undefined] {
  const [area, setArea] = useState<Area>();
  const ref = useCallback((element: HTMLElement) => {
    const measure = (): void =>
      setArea({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, area];
}
