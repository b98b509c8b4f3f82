import { sleep } from '@chaosforge/client';
import { lazy, type ComponentType, type LazyExoticComponent } from 'react';
import { inTime } from '@/api/waits';

const RETRY_MS = 1_500;
const TRIES_MAX = 40;

/** Downloads a script, and keeps trying for a minute if the network is down. */
export async function downloaded<Value>(load: () => Promise<Value>): Promise<Value> {
  for (let tries = 1; ; tries++) {
    try {
      return await inTime(load());
    } catch (cause) {
      if ((cause as Error).name !== 'ChunkLoadError' || tries === TRIES_MAX) throw cause;
      await sleep(RETRY_MS);
    }
  }
}

/** React's `lazy` for a live page, which a moment without a network must not take down. */
export function lazyPart<Props>(
  load: () => Promise<ComponentType<Props>>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => ({ default: await downloaded(load) }));
}
