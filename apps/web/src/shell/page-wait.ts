import { beginWait, DEADLINE_MS } from '@/api/waits';

let end: (() => void) | undefined;

export function endPageWait(): void {
  end?.();
  end = undefined;
}

/**
 * Next keeps the old page on the screen until the new one has come, with no sign and no deadline.
 * Past ours the browser takes over, with its own progress bar and its own errors.
 */
export function beginPageWait(url: string): void {
  endPageWait();
  if (new URL(url, location.href).pathname === location.pathname) return;
  const endWait = beginWait();
  // One deadline for the server's requests to the API, and one for the page to arrive.
  const timer = setTimeout(() => location.assign(url), 2 * DEADLINE_MS);
  end = () => {
    clearTimeout(timer);
    endWait();
  };
}
