import { HOUSE_BOT_SKILLS, NEW_SKILL, rateRace, ratingOf } from '../src/rating/index.js';

const newcomers = (...places) => places.map((place) => ({ skill: NEW_SKILL, place }));
const ratingsAfter = (racers) => rateRace(racers).map(ratingOf);

it('starts at 1,500, and moves up for a win and down for a loss', () => {
  const [last, first, middle] = ratingsAfter(newcomers(3, 1, 2));
  expect([ratingOf(NEW_SKILL), middle]).toEqual([1500, 1500]);
  expect(first).toBeGreaterThan(1500);
  expect(last).toBe(3000 - first);
});

it('grows surer, and no higher, from a tie of equals', () => {
  const [one, other] = rateRace(newcomers(1, 1));
  expect(one).toEqual(other);
  expect(one.mu).toBe(NEW_SKILL.mu);
  expect(one.sigma).toBeLessThan(NEW_SKILL.sigma);
});

it('pays more for beating a stronger house bot, which does not move', () => {
  const against = (skill) => rateRace([...newcomers(1), { skill, place: 2, fixed: true }]);
  const { random, standard, expert } = HOUSE_BOT_SKILLS;
  const gains = [random, standard, expert].map((skill) => against(skill)[0].mu - NEW_SKILL.mu);
  expect(gains[0]).toBeGreaterThan(0);
  expect(gains[1]).toBeGreaterThan(gains[0]);
  expect(gains[2]).toBeGreaterThan(gains[1]);
  expect(against(expert)[1]).toBe(expert);
});

it('gives the very same numbers in any order of seats', () => {
  const racers = [1, 2, 2, 2, 5, 6, 6, 8].map((place, seat) => ({
    skill: { mu: 10 + ((seat * 7.3) % 23), sigma: 2 + seat / 3 },
    place,
  }));
  expect(rateRace(racers.toReversed()).toReversed()).toEqual(rateRace(racers));
});

it('learns nothing from a race without a rival', () => {
  expect(rateRace(newcomers(1))).toEqual([NEW_SKILL]);
  expect(rateRace([])).toEqual([]);
});
