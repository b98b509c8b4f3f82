import { lobbyParamsOf, seedHref } from '@/play/lobby/lobby-params';
import { SECRETS } from './a-run';

const paramsOf = (href: string) => lobbyParamsOf(new URL(href, 'http://localhost').searchParams);

describe('a seed link', () => {
  it.each([1, 2])('gives back its seed, its chapter and ruleset %i', (ruleset) => {
    const seed = 'a&b=c #灰+%';
    const href = seedHref({ ...SECRETS.ticket, chapter: 4, ruleset }, seed);
    expect(paramsOf(href)).toMatchObject({ mode: 'PRACTICE', seed, chapter: 4, ruleset });
  });

  it.each(['seed=K7', 'seed=K7&ruleset=', 'seed=K7&ruleset=one'])(
    'asks for no earlier ruleset with ?%s',
    (query) => {
      expect(paramsOf(`/play?${query}`)).toMatchObject({ seed: 'K7', ruleset: undefined });
    },
  );
});
