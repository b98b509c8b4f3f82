import { analyseEconomy, judgeEconomy, parseEconomy } from '../src/index.js';

const stage = (name, cost, by) => ({ name, cost, by });
const days = (count, income) => Array(count).fill(income);

it('finds nothing wrong with an economy that keeps pace', () => {
  const economy = {
    income: [10, 10, 20, 20],
    stages: [stage('a', 15, 2), stage('b', 15, 3), stage('c', 30, 4)],
  };
  const report = analyseEconomy(economy, 'hub');

  expect(report).toMatchObject({
    stagesCleared: 3,
    stagesTotal: 3,
    bottlenecks: [],
    cliffs: [],
    deadStretches: [],
    inflation: 0,
  });
  expect(judgeEconomy(report).map(({ status }) => status)).toEqual(['holds', 'holds']);
});

it('names the stages that come late or never, and the long waits for them', () => {
  const economy = {
    income: days(30, 10),
    stages: [stage('a', 100, 5), stage('b', 50, 15), stage('c', 900, 30)],
  };
  const report = analyseEconomy(economy, 'hub');

  expect(report).toMatchObject({
    chiefFailure: 'bottleneck',
    stagesCleared: 2,
    bottlenecks: [
      { stage: 'a', by: 5, reachedIn: 10 },
      { stage: 'c', by: 30, reachedIn: null },
    ],
    deadStretches: [
      { from: 1, to: 9 },
      { from: 16, to: 30 },
    ],
    growth: { income: 0, cost: 8 },
    inflation: -8,
  });
  expect(judgeEconomy(report)[0]).toMatchObject({
    status: 'fails',
    findings: [{ text: 'late stages: a, c' }],
  });
});

it('gives each profile its own idea of a cliff', () => {
  const economy = {
    income: days(4, 999),
    stages: [1, 3, 9, 45].map((cost) => stage(`s${cost}`, cost, 4)),
  };
  const cliffsOf = (profile) => analyseEconomy(economy, profile).cliffs.map((cliff) => cliff.stage);

  expect(cliffsOf('hub')).toEqual(['s3', 's9', 's45']);
  expect(cliffsOf('trial')).toEqual(['s45']);
  expect(judgeEconomy(analyseEconomy(economy, 'hub'))[1].status).toBe('fails');
});

it('carries nothing from one floor of a trial to the next', () => {
  const economy = { income: [100, 5], stages: [stage('one', 10, 1), stage('two', 10, 2)] };

  expect(analyseEconomy(economy, 'trial').stagesCleared).toBe(1);
  expect(analyseEconomy(economy, 'hub').stagesCleared).toBe(2);
});

it.each([
  [[], /the top level/],
  [{ stages: [stage('a', 1, 1)] }, /income/],
  [{ income: [1, '2'], stages: [stage('a', 1, 1)] }, /income\[1\].*number/],
  [{ income: [1], stages: [stage('a', -1, 1)] }, /stages\[0\]\.cost/],
  [{ income: [1], stages: [stage('a', 1, 1)], tax: 1 }, /"tax"/],
])('refuses the malformed economy %j, and says where', (json, message) => {
  expect(parseEconomy(json)).toEqual({ ok: false, message: expect.stringMatching(message) });
});
