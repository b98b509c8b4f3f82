import { playLeague } from '@chaosforge/bots';
import { ratingOf } from '@chaosforge/hub/rating';

it('puts a league of mixed policies in their true order within 20 races', () => {
  const policies = ['standard', 'random', 'expert', 'random', 'expert', 'standard'];
  const members = policies.map((policy) => ({ policy }));
  const ratings = playLeague({ members, races: 20, firstSeed: 1 }).at(-1).map(ratingOf);

  const order = [...policies.keys()].sort((a, b) => ratings[b] - ratings[a]);
  expect(order.map((seat) => policies[seat])).toEqual(
    ['expert', 'standard', 'random'].flatMap((policy) => [policy, policy]),
  );
});
