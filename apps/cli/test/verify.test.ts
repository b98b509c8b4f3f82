import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { playPractice, playRace } from '@chaosforge/bots';
import { publicKeyOf, raceRecordOf, signRaceRecord, signReplay } from '@chaosforge/replay';
import { aFile, chaosforge, folder } from './run.js';

const KEY = '11'.repeat(32);
const practice = playPractice({ chapter: 1, policy: 'standard', seed: 'verify' });
const signed = { ...practice, receipt: signReplay(practice, KEY) };
const inflated = { ...practice, result: { ...practice.result, score: 999_999 } };
const text = JSON.stringify(practice);
const keysOf = (key) => JSON.stringify({ keys: [publicKeyOf(key)] });

const verify = (content, ...args) => chaosforge('verify', aFile('run', content), '--json', ...args);

it.each([
  ['plain', text],
  ['gzipped', gzipSync(text)],
])('accepts a true replay, %s', async (_, content) => {
  expect(await verify(content)).toMatchObject({
    status: 0,
    lines: [{ valid: true, result: practice.result, reason: null }],
  });
});

it.each([
  ['RESULT_MISMATCH', 'score is 999999', inflated],
  ['COMMITMENT_MISMATCH', 'secret', { ...practice, secret: KEY }],
  ['UNFINISHED', '', { ...practice, actions: [] }],
  [
    'ILLEGAL_ACTION',
    'run-ended',
    { ...practice, actions: [{ type: 'retreat' }, { type: 'fight' }] },
  ],
])('ends with 1 for a false replay: %s', async (code, cause, replay) => {
  expect(await verify(replay)).toMatchObject({
    status: 1,
    lines: [{ valid: false, code, reason: expect.stringContaining(cause) }],
  });
});

it.each([
  ['EMPTY', ''],
  ['CUT_OFF', text.slice(0, 200)],
  ['CUT_OFF', gzipSync(text).subarray(0, 200)],
  ['NOT_A_REPLAY', '<!doctype html>'],
  ['MALFORMED', { ...practice, actions: [{ type: 'fly' }] }],
  ['NEWER_FORMAT', { ...practice, format: 99 }],
  ['UNKNOWN_RULESET', { ...practice, ticket: { ...practice.ticket, ruleset: 99 } }],
  ['TOO_LARGE', text + ' '.repeat(5_000_000)],
  ['TOO_LARGE', gzipSync(text + ' '.repeat(5_000_000))],
])('ends with 2 for a broken file: %s', async (code, content) => {
  expect(await verify(content)).toMatchObject({
    status: 2,
    lines: [{ valid: false, result: null, code, reason: expect.any(String) }],
  });
});

it('reports on every file in order, and ends with the worst status', async () => {
  const files = [join(folder, 'missing'), aFile('false', inflated), folder, aFile('true', text)];

  const { status, lines } = await chaosforge('verify', ...files, '--json');

  expect(status).toBe(2);
  expect(lines).toMatchObject([
    { file: files[0], valid: false, reason: expect.stringContaining('no such file') },
    { file: files[1], valid: false, result: practice.result },
    { file: files[2], valid: false, reason: expect.stringContaining('it is a folder') },
    { file: files[3], valid: true },
  ]);
});

it('keeps to one line a file, whatever the file is called', async () => {
  const { stdout } = await chaosforge('verify', aFile('a: valid\n\u001b[2Kb', inflated));

  expect(stdout).toMatch(/^\P{Cc}*NOT VALID\P{Cc}*\n$/u);
});

describe('given keys', () => {
  it.each([
    ['UTF-8', keysOf(KEY)],
    ['UTF-16', Buffer.from(`\uFEFF${keysOf(KEY)}\r\n`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\uFEFF${keysOf(KEY)}`, 'utf16le').swap16()],
  ])('accepts a good receipt, with keys in %s', async (_, keys) => {
    expect(await verify(signed, '--keys', aFile('keys', keys))).toMatchObject({ status: 0 });
  });

  it.each([
    ['NO_RECEIPT', practice, KEY],
    ['UNKNOWN_KEY', signed, '22'.repeat(32)],
    ['BAD_SIGNATURE', { ...practice, receipt: signReplay(inflated, KEY) }, KEY],
  ])('ends with 1 for %s', async (code, replay, key) => {
    expect(await verify(replay, '--keys', aFile('keys', keysOf(key)))).toMatchObject({
      status: 1,
      lines: [{ valid: false, code }],
    });
  });

  it.each([
    ['keys', 'is not JSON'],
    [Buffer.from('{"keys":[],\n"é":1}', 'latin1'), 'at line 2. Save it as UTF-8'],
    ['{"keys":3}', 'is not a list of public keys'],
  ])('checks nothing when the keys are %s', async (keys, cause) => {
    expect(await verify(signed, '--keys', aFile('keys', keys))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('a race’s record', () => {
  const { racers } = playRace({
    chapter: 1,
    floors: 5,
    seed: '1',
    policies: ['random', 'standard'],
  });
  const { ticket, commonSecret } = racers[0].replay;
  const record = raceRecordOf({
    ...{ raceId: ticket.raceId, terms: { ...ticket, shopSeconds: 60 }, commonSecret },
    racers: racers.map(({ replay }) => ({ ...replay, fate: 'RACING', houseBot: true })),
  });
  const { standings } = record;

  it('is valid with its receipt, and its standings are printed', async () => {
    const file = aFile('race', { ...record, receipt: signRaceRecord(record, KEY) });
    const args = ['verify', file, '--keys', aFile('keys', keysOf(KEY))];
    expect((await chaosforge(...args)).stdout).toContain('a race of 2: 1. run run-1, 12 points');
    expect(await chaosforge(...args, '--json')).toMatchObject({
      status: 0,
      lines: [{ valid: true, standings, code: null }],
    });
  });

  it.each([
    [1, 'STANDINGS_MISMATCH', { ...record, standings: standings.toReversed() }],
    [2, 'CUT_OFF', JSON.stringify(record).slice(0, 900)],
  ])('ends with %i for %s', async (status, code, content) => {
    expect(await verify(content)).toMatchObject({ status, lines: [{ valid: false, code }] });
  });
});
