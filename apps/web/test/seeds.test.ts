import { CURRENT_RULESET_ID } from '@chaosforge/content';
import { lobbyParamsOf, seedHref } from '@/play/lobby/lobby-params';
import { SECRETS } from './a-run';

const paramsOf = (href: string) => lobbyParamsOf(new URL(href, 'http://localhost').searchParams);

describe('a seed link', () => {
  it.each([1, 2])('gives back its seed, its chapter and ruleset %i', (ruleset) => {
    const seed = 'a&b=c #灰+%';
    const href = seedHref({ ...SECRETS.ticket, chapter: 4, ruleset }, seed);
    expect(paramsOf(href)).toMatchObject({ mode: 'PRACTICE', seed, chapter: 4, ruleset });
  });

  it('means ruleset 1 if it has a seed and names no ruleset, as in release 1', () => {
    const rulesetOf = (query: string) => paramsOf(`/play?${query}`).ruleset ?? CURRENT_RULESET_ID;
    expect(['seed=K7', 'seed=', 'start=practice'].map(rulesetOf)).toEqual([
      1,
      CURRENT_RULESET_ID,
      CURRENT_RULESET_ID,
    ]);
  });
});
