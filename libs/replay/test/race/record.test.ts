import { checkRaceRecord, checkReplay, publicKeyOf, secretFromText } from '../../src/index.js';
import { signRaceRecord } from '../../src/index.js';
import { changedAt, leavesOf } from '../support.js';
import { aRacer, racers, record, recordOf } from './support.js';

const KEY = '11'.repeat(32);
const keys = [publicKeyOf(KEY)];
const receipt = signRaceRecord(record, KEY);
const signed = { ...record, receipt, names: { ann: 'Ann', bob: 'Bob' } };
const [ann, bob, cy, di] = record.racers;
const codeOf = (changes, ...rest) => checkRaceRecord({ ...signed, ...changes }, ...rest).code;

describe('a true record', () => {
  it('gives its standings again', () => {
    const verdict = checkRaceRecord(signed, keys);
    expect(verdict).toMatchObject({ valid: true, code: null, standings: record.standings });
    expect(verdict.checks.map(({ status }) => status)).toEqual(Array(4).fill('passed'));
    expect(verdict.standings.map(({ id, place }) => [id, place])).toEqual([
      ['ann', 1],
      ['bob', 2],
      ['cy', 3],
      ['di', null],
    ]);
  });

  it('holds a whole replay for each racer, with a leaver’s retreat', () => {
    expect(record.racers.map(({ replay }) => checkReplay(replay).code)).toEqual(
      Array(4).fill(null),
    );
    expect(cy.replay.actions.at(-1)).toEqual({ type: 'retreat' });
  });

  it('is the same in any order of seats', () => {
    expect(recordOf(racers.toReversed())).toEqual(record);
  });

  it.each([{ ann: 'Ann' }, undefined])('stays signed with the names %j', (names) => {
    expect(codeOf({ names }, keys)).toBeNull();
  });

  it('is not written from an illegal log', () => {
    const cheat = { ...racers[0], actions: [{ type: 'sell', item: 99 }] };
    expect(() => recordOf([cheat, racers[1]])).toThrow('Run ann cannot be recorded');
  });
});

describe('a false record, even without keys', () => {
  const seated = (racer, terms) => recordOf([racer], terms).racers[0];
  const commonSecret = secretFromText('another race');
  const stranger = (changes) => ({
    racers: [ann, seated(aRacer('bob', changes), changes), cy, di],
  });
  const withBob = (changes) => ({ racers: [ann, { ...bob, ...changes }, cy, di] });
  const [first, second, ...rest] = record.standings;

  it.each([
    ['FOREIGN_RUN', 'another race id', stranger({ race: { id: 'race-2', floors: 5 } })],
    ['FOREIGN_RUN', 'another common secret', stranger({ commonSecret })],
    ['FOREIGN_RUN', 'another chapter', stranger({ chapter: 2 })],
    ['FOREIGN_RUN', 'another length', stranger({ race: { id: 'race-1', floors: 10 } })],
    [
      'FOREIGN_RUN',
      'another mode',
      changedAt(record, ['racers', 1, 'replay', 'ticket', 'mode'], () => 'PRACTICE'),
    ],
    ['REPEATED_RACER', 'Run ann', { racers: [ann, ann, bob, cy, di] }],
    ['REPEATED_RACER', 'Run bob', stranger({ playerId: 'player-ann' })],
    [
      'BAD_RUN',
      'RESULT_MISMATCH',
      withBob({ replay: { ...bob.replay, actions: ann.replay.actions } }),
    ],
    ['BAD_RUN', 'COMMITMENT_MISMATCH', withBob({ replay: { ...bob.replay, secret: KEY } })],
    ['FATE_MISMATCH', 'fought 5 of 5', withBob({ fate: 'DROPPED' })],
    ['FATE_MISMATCH', 'fought 2 of 5', { racers: [ann, bob, { ...cy, fate: 'RACING' }, di] }],
    ['STANDINGS_MISMATCH', 'Row 1', withBob({ fate: 'DISQUALIFIED' })],
    ['STANDINGS_MISMATCH', 'Row 1', { racers: [ann, cy, di] }],
    ['STANDINGS_MISMATCH', 'give nobody', { racers: [ann, bob, cy] }],
    ['STANDINGS_MISMATCH', 'Row', { racers: [...record.racers, seated(aRacer('eve'))] }],
    ['STANDINGS_MISMATCH', 'has run bob', { standings: [second, first, ...rest] }],
    ['STANDINGS_MISMATCH', 'has nobody', { standings: [first, second] }],
    ['STANDINGS_MISMATCH', 'by floor', { standings: [{ ...first, floors: [] }, second, ...rest] }],
    ['UNKNOWN_RULESET', 'ruleset 99', { terms: { ...record.terms, ruleset: 99 } }],
  ])('is %s: %s', (code, cause, changes) => {
    expect(checkRaceRecord({ ...signed, ...changes })).toMatchObject({
      valid: false,
      code,
      reason: expect.stringContaining(cause),
    });
  });
});

describe('the receipt', () => {
  it.each([
    ['dropped', racers.slice(1)],
    ['added', [...racers, aRacer('eve')]],
    ['swapped for another', racers.with(1, aRacer('eve'))],
    ['played again', racers.with(1, aRacer('bob'))],
    ['disqualified', racers.with(0, { ...racers[0], fate: 'DISQUALIFIED' })],
  ])('alone catches a racer %s by one who also redid the standings', (_, forged) => {
    expect(codeOf(recordOf(forged))).toBeNull();
    expect(codeOf(recordOf(forged), keys)).toBe('BAD_SIGNATURE');
  });

  it('covers every value but the names', () => {
    const small = { ...record, racers: [di], standings: record.standings.slice(2) };
    const { signature } = signRaceRecord(small, KEY);
    const uncovered = leavesOf(JSON.parse(JSON.stringify(small, (_, value) => value ?? 0))).filter(
      (path) =>
        signRaceRecord(
          changedAt(small, path, () => 'other'),
          KEY,
        ).signature === signature,
    );
    expect(uncovered).toEqual([]);
  });

  it('must be there, by a key that is known and good', () => {
    expect(codeOf({ receipt: undefined }, keys)).toBe('NO_RECEIPT');
    expect(codeOf({}, [publicKeyOf('22'.repeat(32))])).toBe('UNKNOWN_KEY');
    expect(codeOf({}, keys, { revoked: [receipt.keyId] })).toBe('REVOKED_KEY');
  });
});

it('is overruled by the record that its server has today', () => {
  const redone = recordOf(racers.with(0, { ...racers[0], fate: 'DISQUALIFIED' }));
  expect(codeOf({}, keys, { current: record })).toBeNull();
  expect(codeOf({}, keys, { current: redone })).toBe('SUPERSEDED');
  expect(codeOf({}, keys, { current: null })).toBe('UNKNOWN_RACE');
});
