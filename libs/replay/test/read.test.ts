import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import {
  ACTIONS_PER_RUN_MAX,
  REPLAY_BYTES_MAX,
  checkReplay,
  readReplay,
  verifyRun,
} from '../src/index.js';
import {
  ONE_OF_EACH_ACTION,
  actions,
  changedAt,
  leavesOf,
  refusedWith,
  replay,
} from './support.js';

const text = JSON.stringify(replay, null, 2);
const utf8 = (string) => Buffer.from(string);
const utf16 = (string) => Buffer.from(string, 'utf16le');
const readJson = (json) => readReplay(utf8(JSON.stringify(json)));
const BOM = '\uFEFF';

it.each([
  ['plain', utf8(text)],
  ['with a BOM', utf8(BOM + text)],
  ['with CRLF and blank lines', utf8(`\r\n${text.replaceAll('\n', '\r\n')}\r\n`)],
  ['in UTF-16LE', utf16(BOM + text)],
  ['in UTF-16BE', utf16(BOM + text).swap16()],
  ['gzipped', gzipSync(text)],
  ['gzipped in UTF-16', gzipSync(utf16(BOM + text))],
  [
    'gzipped in two members',
    Buffer.concat([gzipSync(text.slice(0, 99)), gzipSync(text.slice(99))]),
  ],
  ['of exactly the limit', utf8(text.padEnd(REPLAY_BYTES_MAX))],
  ['that unpacks to exactly the limit', gzipSync(text.padEnd(REPLAY_BYTES_MAX))],
])('reads a file %s', (_, file) => {
  expect(readReplay(file)).toEqual({ ok: true, replay });
});

it.each([
  ['nothing', utf8(''), 'EMPTY', 'empty'],
  ['only a BOM and blanks', utf8(`${BOM} \r\n`), 'EMPTY', 'empty'],
  ['a picture', Buffer.from('89504e470d0a1a0a0000', 'hex'), 'NOT_A_REPLAY', 'not a JSON object'],
  ['UTF-16LE with no BOM', utf16(text), 'BAD_ENCODING', 'byte order mark'],
  ['UTF-16BE with no BOM', utf16(text).swap16(), 'BAD_ENCODING', 'byte order mark'],
  ['UTF-32', Buffer.from('fffe00007b0000007d000000', 'hex'), 'BAD_ENCODING', 'Save it as UTF-8'],
  ['Windows-1252', Buffer.from('{\n"é":1}', 'latin1'), 'BAD_ENCODING', 'at line 2'],
  ['an error page', utf8('<!doctype html><h1>404</h1>'), 'NOT_A_REPLAY', 'not a JSON object'],
  ['a list', utf8('[]'), 'NOT_A_REPLAY', 'not a JSON object'],
  ['other JSON', utf8('{"name":"left-pad"}'), 'NOT_A_REPLAY', 'no "format"'],
  ['broken JSON', utf8('{"format":1,}'), 'MALFORMED', 'not valid JSON'],
  ['a key written twice', utf8(text.replace('{', '{"result":{},')), 'MALFORMED', 'a key twice'],
  ['a newer format', utf8('{"format":3,"unheard":"of"}'), 'NEWER_FORMAT', 'format 3'],
  ['one byte too many', utf8(text.padEnd(REPLAY_BYTES_MAX + 1)), 'TOO_LARGE', '4 MiB'],
  ['one too many unpacked', gzipSync(text.padEnd(REPLAY_BYTES_MAX + 1)), 'TOO_LARGE', '4 MiB'],
])('refuses %s', (_, file, code, message) => {
  expect(readReplay(file)).toEqual(refusedWith(code, message));
});

it('gives up on a bomb of 3 GiB long before it is unpacked', () => {
  const member = gzipSync(Buffer.alloc(8 * 1024 * 1024));
  const bomb = Buffer.concat(Array.from({ length: 384 }, () => member));
  expect(bomb.length).toBeLessThan(REPLAY_BYTES_MAX);
  expect(readReplay(bomb)).toEqual(refusedWith('TOO_LARGE'));
});

// The last 8 bytes of gzip are a checksum and a length: without them, nothing is lost.
it.each([
  ['plain', utf8(JSON.stringify(replay)), 1],
  ['gzipped', gzipSync(text).subarray(0, -8), 2],
])('calls a %s file cut off, wherever a cut loses text', (_, file, shortest) => {
  const lengths = Array.from({ length: file.length - shortest }, (_, cut) => shortest + cut);
  const isCutOff = (length) => readReplay(file.subarray(0, length)).code === 'CUT_OFF';
  // A cut may take only the mark that ends the deflate stream, which leaves the text whole.
  for (const length of lengths.filter((length) => !isCutOff(length))) {
    expect(file.length - length).toBeLessThanOrEqual(2);
    expect(readReplay(file.subarray(0, length))).toEqual({ ok: true, replay });
  }
});

it.each([
  [['secret'], 'ABC', 'secret: expected 64 lower-case hex digits'],
  [['ticket', 'squad', 1, 'position'], 'dragon', 'ticket.squad[1].position'],
  [['actions', 3, 'choice'], '0', 'actions[3].choice: expected number'],
  [['result'], undefined, 'result: expected object'],
  [['playerName'], 'Ada', 'playerName'],
])('says where a file is malformed: %j', (path, value, message) => {
  expect(readJson(changedAt(replay, path, () => value))).toEqual(refusedWith('MALFORMED', message));
});

it.each([
  [
    'nested 500,000 deep',
    text.replace('"actions": [', `"actions": [${'['.repeat(5e5)}${']'.repeat(5e5)},`),
  ],
  ['with a squad of 500,000', text.replace('"squad": [', `"squad": [${'0,'.repeat(5e5)}`)],
  [
    'packing 500,000 items',
    text.replace(
      '"actions": [',
      `"actions": [{"type":"pack","member":0,"items":[${'0,'.repeat(5e5)}0]},`,
    ),
  ],
])('refuses a file %s in a short message', (_, hostile) => {
  const { code, message } = readReplay(utf8(hostile));
  expect([code, message.length < 400]).toEqual(['MALFORMED', true]);
});

describe('a log of the greatest length', () => {
  const full = Array.from({ length: ACTIONS_PER_RUN_MAX }, () => actions[0]);

  it('can still be read after it was abandoned, which adds a retreat', () => {
    const verdict = verifyRun({ ...replay, actions: full, abandoned: true });
    expect(readJson({ ...replay, actions: verdict.actions, result: verdict.result }).ok).toBe(true);
  });

  it('takes nothing else', () => {
    const tooLong = { ...replay, actions: [...full, { type: 'fight' }] };
    expect(readJson(tooLong)).toEqual(refusedWith('MALFORMED', 'at most 20000 actions'));
  });
});

describe('reading and checking never throw', () => {
  const answer = (read) => (read.ok ? (checkReplay(read.replay).code ?? 'VALID') : read.code);
  const forAll = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 300 });
  const CODE = /^[A-Z_]+$/;

  it('on a file with bytes overwritten', () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
    forAll(fc.constantFrom(utf8(text), gzipSync(text)), damage, (whole, bytes) => {
      const file = Uint8Array.from(whole);
      for (const [place, byte] of bytes) file[place % file.length] = byte;
      expect(answer(readReplay(file))).toMatch(CODE);
    });
  });

  it('on any value in any field', () => {
    const values = fc.oneof(fc.nat(120), fc.constantFrom('DEPTHS', 'magnum'), fc.jsonValue());
    forAll(fc.constantFrom(...leavesOf(replay)), values, (path, value) => {
      expect(answer(readJson(changedAt(replay, path, () => value)))).toMatch(CODE);
    });
  });

  it('on well-formed actions in any order, under any ticket', () => {
    const log = fc.array(fc.constantFrom(...ONE_OF_EACH_ACTION), { maxLength: 4 });
    const terms = fc.record({
      chapter: fc.integer({ min: 1, max: 11 }),
      floors: fc.integer({ min: 1, max: 40 }),
    });
    forAll(log, terms, (actions, changes) => {
      const ticket = { ...replay.ticket, mode: 'DEPTHS', ...changes };
      expect(answer(readJson({ ...replay, ticket, actions }))).toMatch(CODE);
    });
  });
});
