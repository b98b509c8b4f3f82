import { createHash, createHmac } from 'node:crypto';
import { commitmentOf, drawKeys, drawLabels, newSecret, secretFromSeed } from '../src/index.js';
import { secret } from './support.js';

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

it('labels the start and each draw by counting blessings and rerolls', () => {
  expect(drawLabels([])).toEqual(['shop:1:0']);
  expect(drawLabels(log)).toEqual(LABELS);
});

it('makes each key the HMAC-SHA-256 of its label, under the secret’s bytes', () => {
  const hmac = (label) =>
    createHmac('sha256', Buffer.from(secret, 'hex')).update(label).digest('hex');
  expect(drawKeys(secret, log)).toEqual(LABELS.map(hmac));
});

it('commits to a secret by the SHA-256 of its bytes', () => {
  expect(commitmentOf(secret)).toBe(sha256(Buffer.from(secret, 'hex')));
});

it('makes a new secret of 32 bytes each time', () => {
  expect(newSecret()).toMatch(/^[0-9a-f]{64}$/);
  expect(newSecret()).not.toBe(newSecret());
});

it('makes one secret of a seed, whether its letters are composed or not', () => {
  for (const seed of ['시련 año', '시련 año'.normalize('NFD')]) {
    expect(secretFromSeed(seed)).toBe(sha256('chaosforge:seed:시련 año'));
  }
});
