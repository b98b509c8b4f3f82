import { Ajv2020 } from 'ajv/dist/2020.js';
import {
  ACTIONS_PER_RUN_MAX,
  actionJsonSchema,
  parseActions,
  parsePublicKeys,
  parseReplay,
  publicKeyOf,
  replayJsonSchema,
  signReplay,
} from '../src/index.js';
import { ONE_OF_EACH_ACTION, changedAt, daily, leavesOf, refusedWith, replay } from './support.js';

const PRIVATE_KEY = '11'.repeat(32);
const fight = { type: 'fight' };

describe('parsing actions', () => {
  it('passes every kind through unchanged', () => {
    expect(parseActions(ONE_OF_EACH_ACTION)).toEqual({ ok: true, actions: ONE_OF_EACH_ACTION });
  });

  it.each([
    [{ type: 'teleport' }, 'actions[8]: unknown action type "teleport"'],
    [{ type: 'constructor' }, 'actions[8]: unknown action type "constructor"'],
    [{}, 'actions[8]: an action needs a "type"'],
    [null, 'actions[8]: expected object'],
    ['fight', 'actions[8]: expected object'],
    [{ type: 'fight', key: 'mine' }, '"key"'],
    [{ type: 'sell' }, 'actions[8].item'],
    [{ type: 'buy', offer: -1 }, 'actions[8].offer'],
    [{ type: 'buy', offer: 0.5 }, 'actions[8].offer'],
    [{ type: 'buy', offer: 'length' }, 'actions[8].offer'],
    [{ type: 'move', item: 1, to: { member: 0, x: 0, y: 0, turns: 4 } }, 'actions[8].to.turns'],
    [{ type: 'buyCell', member: 0, x: 6, y: 0 }, 'actions[8].x'],
  ])('refuses %j, naming its place in the whole log', (action, message) => {
    expect(parseActions([fight, action], 7)).toEqual(refusedWith('BAD_ACTION', message));
  });

  it('counts earlier actions toward the limit', () => {
    expect(parseActions([fight], ACTIONS_PER_RUN_MAX - 1).ok).toBe(true);
    expect(parseActions([fight], ACTIONS_PER_RUN_MAX)).toEqual(
      refusedWith('TOO_MANY_ACTIONS', '20000'),
    );
  });
});

describe('parsing public keys', () => {
  const key = publicKeyOf(PRIVATE_KEY);

  it('ignores fields that a later server may add', () => {
    const body = { keys: [{ ...key, retired: false }], next: null };
    expect(parsePublicKeys(body)).toEqual({ ok: true, keys: [key], revoked: [] });
  });

  it.each([
    [[key], 'the top level'],
    [{ keys: [{ ...key, algorithm: 'none' }] }, 'keys[0].algorithm'],
    [{ keys: [{ ...key, publicKey: 'abc' }] }, 'keys[0].publicKey'],
  ])('says what is wrong (%#)', (body, message) => {
    expect(parsePublicKeys(body)).toEqual(refusedWith('BAD_KEYS', message));
  });
});

describe('the JSON Schemas, in another validator', () => {
  const ajv = new Ajv2020();
  const ODD_VALUES = [undefined, null, -1, 0, 0.5, 7, 70_000, '', 'front', true, {}];

  /** The value, and the value with each of its fields changed to each odd one. */
  const variantsOf = (value) =>
    [value, { ...value, extra: 1 }]
      .concat(
        leavesOf(value).flatMap((path) =>
          ODD_VALUES.map((odd) => changedAt(value, path, () => odd)),
        ),
      )
      .map((variant) => JSON.parse(JSON.stringify(variant)));

  it('list every action', () => {
    const types = actionJsonSchema().oneOf.map(({ properties }) => properties.type.const);
    expect(types).toEqual(ONE_OF_EACH_ACTION.map(({ type }) => type));
  });

  it('accept just the actions that the parser does', () => {
    const accepts = ajv.compile(actionJsonSchema());
    const variants = ONE_OF_EACH_ACTION.flatMap(variantsOf);
    expect(variants.filter((action) => accepts(action) !== parseActions([action]).ok)).toEqual([]);
  });

  it('accept just the replays that the parser does', () => {
    const accepts = ajv.compile(replayJsonSchema());
    const signed = { ...replay, receipt: signReplay(replay, PRIVATE_KEY) };
    expect([accepts(replay), accepts(signed)]).toEqual([true, true]);
    const variants = [signed, daily, { ...replay, format: 1 }].flatMap(variantsOf);
    expect(variants.filter((json) => accepts(json) !== parseReplay(json).ok)).toEqual([]);
  });

  it('have one for each format, and only format 2 holds a common secret', () => {
    const files = [{ ...replay, format: 1 }, { ...daily, format: 1 }, replay, daily];
    const acceptedBy = (format) =>
      files.map((file) => ajv.validate(replayJsonSchema(format), file));
    expect(acceptedBy(1)).toEqual([true, false, false, false]);
    expect(acceptedBy(2)).toEqual([false, false, true, true]);
  });
});
