import { packReplay } from '@chaosforge/replay';
import { IN_LINK, type ChallengeParams } from './challenge-params';

export function challengeHref({ goal, source, floor }: ChallengeParams): string {
  const isId = typeof source === 'string';
  const query = new URLSearchParams({ [goal]: isId ? source : IN_LINK });
  if (floor !== undefined) query.set('floor', String(floor));
  return `/play?${query}${isId ? '' : `#${packReplay(source)}`}`;
}
