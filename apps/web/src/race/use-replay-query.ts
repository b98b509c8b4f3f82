import { useSearchParams } from 'next/navigation';
import type { OutcomeSwitch } from '@/broadcast/controls';
import { replayQueryOf } from './race-href';

/** The replay that a race's address asks for, if any. The address keeps whether its outcome is hidden. */
export function useReplayQuery(): OutcomeSwitch | undefined {
  const query = useSearchParams();
  const hidden = query.get('outcome') === 'hidden';
  if (!hidden && !query.has('replay')) return undefined;
  return { hidden, toggle: () => history.replaceState(null, '', replayQueryOf(!hidden)) };
}
