import { currentRulebook } from '@chaosforge/hub';
import { hubReportOf, playCareers } from '../src/index.js';

const { rules, hubRules } = currentRulebook;
const withHub = (changes) => ({ rules, hubRules: { ...hubRules, ...changes } });
const career = (book) => playCareers(book, { firstSeed: 1, seeds: 1, days: 2, wholeSeeds: 1 });
const arenaWith = (merit) =>
  rules.chapters.map(() => ({ tally: { clears: 1, meritOfClears: merit } }));
const statusOf = (gate, book, tally, arena = arenaWith(4_300)) =>
  hubReportOf(book, tally, arena).gates.find((one) => one.gate === gate).status;

const played = career(currentRulebook);

it('plays the same career from the same seed', () => {
  expect(career(currentRulebook)).toEqual(played);
  expect(played.climbs[0].trials).toBeGreaterThan(0);
});

it('finds a bottleneck when the first recruit costs more than a vault holds', () => {
  const recruits = hubRules.roster.recruits.map((hire) => ({ ...hire, base: 5_000 }));
  const dear = withHub({ roster: { ...hubRules.roster, recruits } });
  expect(statusOf('No bottleneck', currentRulebook, played)).toBe('holds');
  expect(statusOf('No bottleneck', dear, career(dear))).toBe('fails');
});

it('finds cliffs when prices leap', () => {
  const month = { ...played, income: Array(30).fill(0) };
  const recruits = hubRules.roster.recruits.map((hire) => ({ ...hire, step: 9_000 }));
  const steep = withHub({ roster: { ...hubRules.roster, recruits } });
  expect(statusOf('Few cliffs', currentRulebook, month)).toBe('holds');
  expect(statusOf('Few cliffs', steep, month)).toBe('fails');
});

it('finds that sinks fall behind what trials bring home', () => {
  const bringing = (broughtHome) => ({ ...played, fees: 1_000, broughtHome });
  expect(statusOf('Sinks', currentRulebook, bringing(1_100))).toBe('holds');
  expect(statusOf('Sinks', currentRulebook, bringing(2_000))).toBe('fails');
});

it('finds merit that levels too slowly or too fast', () => {
  const statuses = [1_000, 4_300, 9_000].map((merit) =>
    statusOf('Level', currentRulebook, played, arenaWith(merit)),
  );
  expect(statuses).toEqual(['fails', 'holds', 'fails']);
});

it('finds a featured skin that is out of reach', () => {
  const steady = { ...played, steadyGold: 160 };
  const dear = withHub({ shop: { ...hubRules.shop, featured: { kind: 'member', price: 9_000 } } });
  expect(statusOf('Gold', currentRulebook, steady)).toBe('holds');
  expect(statusOf('Gold', dear, steady)).toBe('fails');
});

it('finds a Campaign whose monsters are too mighty', () => {
  const mightPercent = rules.campaign.mightPercent.map(() => 1_000);
  const book = { hubRules, rules: { ...rules, campaign: { ...rules.campaign, mightPercent } } };
  const even = {
    ...played,
    climbs: played.climbs.map((sums) => ({ ...sums, trials: 2, clears: 1 })),
  };
  const { climbs } = career(book);
  expect(climbs[0].trials).toBeGreaterThan(0);
  expect(statusOf('Campaign', book, even)).toBe('holds');
  expect(statusOf('Campaign', book, { ...even, climbs: even.climbs.with(0, climbs[0]) })).toBe(
    'fails',
  );
});
