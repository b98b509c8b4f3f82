import { createHash, createHmac } from 'node:crypto';
import { rulesetOf } from '@chaosforge/content';
import { commitmentOf, drawKeys, drawLabels, newSecret, secretFromSeed } from '../src/index.js';
import { commonSecret, daily, secret, ticket } from './support.js';

const log = [
  'sell',
  'reroll',
  'reroll',
  'move',
  'fight',
  'bless',
  'reroll',
  'fight',
  'retreat',
].map((type) => ({ type }));
const LABELS = ['shop:1:0', 'shop:1:1', 'shop:1:2', 'fight:1', 'shop:2:0', 'shop:2:1', 'fight:2'];
const sha256 = (data) => createHash('sha256').update(data).digest('hex');
const hmac = (key, label) =>
  createHmac('sha256', Buffer.from(key, 'hex')).update(label).digest('hex');

it('labels the start and each draw by counting blessings and rerolls', () => {
  expect(drawLabels([])).toEqual(['shop:1:0']);
  expect(drawLabels(log)).toEqual(LABELS);
});

it('makes each key the HMAC-SHA-256 of its label, under the secret’s bytes', () => {
  expect(drawKeys({ ticket, secret }, log)).toEqual(LABELS.map((label) => hmac(secret, label)));
});

it('takes only the first half of each floor’s opening key from a Daily’s common secret', () => {
  const expected = LABELS.map((label) => {
    const first = ['shop:1:0', 'shop:2:0'].includes(label) ? commonSecret : secret;
    return hmac(first, label).slice(0, 32) + hmac(secret, label).slice(32);
  });
  expect(drawKeys(daily, log)).toEqual(expected);
});

it('makes no key for a Daily without its common secret', () => {
  expect(() => drawKeys({ ticket: daily.ticket, secret }, log)).toThrow('needs its common secret');
});

it('commits to a secret by the SHA-256 of its bytes', () => {
  expect(commitmentOf(secret)).toBe(sha256(Buffer.from(secret, 'hex')));
});

it('makes a new secret of 32 bytes each time', () => {
  expect(newSecret()).toMatch(/^[0-9a-f]{64}$/);
  expect(newSecret()).not.toBe(newSecret());
});

describe('a seed', () => {
  const [ruleset1, ruleset2] = [1, 2].map(rulesetOf);
  const SPELLINGS = [
    'K7QM2X',
    'k7qm2x',
    ' K7QM2X\u3000',
    'Ｋ７ｑＭ２Ｘ',
    'K7\u200bQM\u00ad2X\ufe0f',
  ];

  it('is the same in ruleset 1 only if its letters are, composed or not', () => {
    for (const seed of ['시련 año', '시련 año'.normalize('NFD')]) {
      expect(secretFromSeed(ruleset1, seed)).toBe(sha256('chaosforge:seed:시련 año'));
    }
    const secrets = new Set(SPELLINGS.map((seed) => secretFromSeed(ruleset1, seed)));
    expect(secrets.size).toBe(SPELLINGS.length);
  });

  it.each([
    ['K7QM2X', SPELLINGS],
    ['시련 AÑO', ['시련 año', '시련 año'.normalize('NFD')]],
    ['STRASSE', ['straße', 'STRAẞE']],
    ['K7 QM', ['k7  qm']],
  ])('is %s in ruleset 2, however it is typed', (folded, spellings) => {
    for (const seed of spellings) {
      expect(secretFromSeed(ruleset2, seed)).toBe(sha256(`chaosforge:seed:${folded}`));
    }
  });
});
