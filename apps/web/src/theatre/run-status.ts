import type { RunStatus } from '@chaosforge/client/theatre';

export function isUnderWay(status: RunStatus): boolean {
  return status === 'PLAYING' || status === 'QUEUED';
}
