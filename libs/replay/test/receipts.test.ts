import { createHash, createPublicKey, verify } from 'node:crypto';
import { checkReplay, publicKeyOf, signReplay, signedBytes } from '../src/index.js';
import { receiptCheck, signedReplayOf } from '../src/receipts.js';
import { actions, changedAt, leavesOf, replay, ticket } from './support.js';

const PRIVATE_KEY = '11'.repeat(32);
const key = publicKeyOf(PRIVATE_KEY);
const stranger = publicKeyOf('22'.repeat(32));
const receipt = signReplay(replay, PRIVATE_KEY);
const signed = { ...replay, receipt };

const ordered = (order) => (_, value) =>
  typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -order : order)))
    : value;

function altered(value) {
  if (typeof value === 'string') return (value[0] === '0' ? '1' : '0') + value.slice(1);
  return typeof value === 'number' ? value + 1 : !value;
}

const isSignedBy = (file, receipt, key) =>
  receiptCheck({ noun: 'replay', value: signedReplayOf(file), receipt }, [key], []) === null;

describe('a receipt', () => {
  it('is an Ed25519 signature over the replay, sorted and compact, that Node can check', () => {
    const x = Buffer.from(key.publicKey, 'hex').toString('base64url');
    const nodeKey = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
    const canonical = Buffer.from(JSON.stringify(replay, ordered(1)));
    expect(Buffer.from(signedBytes(signed))).toEqual(canonical);
    expect(verify(null, canonical, nodeKey, Buffer.from(receipt.signature, 'hex'))).toBe(true);
  });

  it('names its key by the start of the key’s hash', () => {
    const hash = createHash('sha256').update(Buffer.from(key.publicKey, 'hex')).digest('hex');
    expect([key.keyId, receipt.keyId]).toEqual([hash.slice(0, 16), hash.slice(0, 16)]);
  });

  it('holds whatever the order of the fields', () => {
    expect(isSignedBy(JSON.parse(JSON.stringify(replay, ordered(-1))), receipt, key)).toBe(true);
  });

  it('fails when any one field is altered', () => {
    const paths = leavesOf(replay);
    const unnoticed = paths.filter((path) =>
      isSignedBy(changedAt(replay, path, altered), receipt, key),
    );
    expect(paths.length).toBeGreaterThan(30);
    expect(unnoticed).toEqual([]);
  });

  it('fails, and does not throw, under a key that is no point of the curve', () => {
    for (const publicKey of ['ff'.repeat(32), '00'.repeat(32)]) {
      expect(isSignedBy(replay, receipt, { ...key, publicKey })).toBe(false);
    }
  });
});

describe('checking a replay', () => {
  const statusesOf = ({ checks }) => checks.map(({ status }) => status[0]).join('');

  it('passes all five checks of a signed one', () => {
    const names = ['ticket', 'commitment', 'simulation', 'result', 'receipt'];
    expect(checkReplay(signed, [stranger, key])).toEqual({
      valid: true,
      result: replay.result,
      code: null,
      reason: null,
      checks: names.map((name) => ({ name, status: 'passed' })),
    });
  });

  it('skips the receipt without keys, and demands one with an empty list', () => {
    expect([checkReplay(replay).valid, statusesOf(checkReplay(replay))]).toEqual([true, 'pppps']);
    expect(checkReplay(signed, []).code).toBe('UNKNOWN_KEY');
  });

  // The last column is each check in turn: passed, failed or skipped.
  it.each([
    ['UNKNOWN_RULESET', { ticket: { ...ticket, ruleset: 999 } }, 'fpssf'],
    ['BAD_TICKET', { ticket: { ...ticket, purse: 9999 } }, 'fpssf'],
    ['COMMITMENT_MISMATCH', { ticket: { ...ticket, commitment: '0'.repeat(64) } }, 'pfppf'],
    ['ILLEGAL_ACTION', { actions: actions.slice(3) }, 'ppfsf'],
    ['UNFINISHED', { actions: [] }, 'ppfsf'],
    ['RESULT_MISMATCH', { result: { ...replay.result, score: 1 } }, 'pppff'],
    ['NO_RECEIPT', { receipt: undefined }, 'ppppf'],
    ['UNKNOWN_KEY', { receipt: { ...receipt, keyId: stranger.keyId } }, 'ppppf'],
    ['BAD_SIGNATURE', { receipt: { ...receipt, signature: altered(receipt.signature) } }, 'ppppf'],
    ['BAD_SIGNATURE', { ticket: { ...ticket, playerId: 'someone-else' } }, 'ppppf'],
  ])('reports %s', (code, changes, statuses) => {
    const verdict = checkReplay({ ...signed, ...changes }, [key]);
    expect(verdict).toMatchObject({ valid: false, code, reason: expect.any(String) });
    expect(statusesOf(verdict)).toBe(statuses);
  });

  it.each(Object.keys(replay.result))('names a false %s, and gives the true result', (field) => {
    expect(checkReplay(changedAt(replay, ['result', field], altered))).toMatchObject({
      code: 'RESULT_MISMATCH',
      reason: expect.stringContaining(field),
      result: replay.result,
    });
  });
});
