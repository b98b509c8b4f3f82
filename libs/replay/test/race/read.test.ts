import { gzipSync } from 'node:zlib';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { RACE_RECORD_BYTES_MAX, REPLAY_BYTES_MAX, raceRecordJsonSchema } from '../../src/index.js';
import { readRaceRecord, readReplay, readReplayOrRecord } from '../../src/index.js';
import { refusedWith, replay } from '../support.js';
import { record as unnamed } from './support.js';

const record = { ...unnamed, names: { ann: '蒼き "Ann": {' } };
const text = JSON.stringify(record);
const bytesOf = (value) => Buffer.from(typeof value === 'string' ? value : JSON.stringify(value));

it.each([
  ['plain', bytesOf(text)],
  ['indented', bytesOf(JSON.stringify(record, null, 2).replaceAll('\n', '\r\n'))],
  ['gzipped', gzipSync(text)],
  ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['larger than any replay', gzipSync(text.padEnd(REPLAY_BYTES_MAX + 1))],
])('reads a record that is %s', (_, file) => {
  expect(readRaceRecord(file)).toEqual({ ok: true, record });
  expect(readReplayOrRecord(file)).toEqual({ ok: true, record });
});

it.each([
  ['EMPTY', '', ' '],
  ['CUT_OFF', 'cut off', text.slice(0, 500)],
  ['NOT_A_RECORD', '"kind"', replay],
  ['NOT_A_RECORD', 'not a JSON object', `// saved today\n${text}`],
  ['NEWER_FORMAT', 'format 2', { ...record, format: 2 }],
  ['MALFORMED', 'racers', { ...record, racers: record.racers.slice(0, 1) }],
  ['MALFORMED', 'winner', { ...record, winner: 'bob' }],
  ['MALFORMED', 'racers[0].replay.actions[0]', text.replace('"reroll"', '"cheat"')],
  ['MALFORMED', 'key twice', text.replace('"points":', '"points":99,"points":')],
])('refuses with %s: %s', (code, cause, content) => {
  expect(readRaceRecord(bytesOf(content))).toEqual(refusedWith(code, cause));
});

it('stops unpacking at its limit', () => {
  const bomb = gzipSync(Buffer.alloc(RACE_RECORD_BYTES_MAX + 1, ' '), { level: 1 });
  expect(readRaceRecord(bomb)).toEqual(refusedWith('TOO_LARGE', '32 MiB'));
});

it('tells a record from a replay', () => {
  expect(readReplay(bytesOf(text))).toEqual(refusedWith('NOT_A_REPLAY', 'record of a race'));
  expect(readReplayOrRecord(bytesOf(replay))).toEqual({ ok: true, replay });
});

it('has a JSON Schema', () => {
  const fits = new Ajv2020().compile(raceRecordJsonSchema());
  expect([record, { ...record, standings: [{}] }, replay].map((one) => fits(one))).toEqual([
    true,
    false,
    false,
  ]);
});
