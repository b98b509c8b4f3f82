import { drawKeys, restoreRun, simulate, verifyRun } from '../src/index.js';
import { actions, refusedWith, replay, secret, ticket } from './support.js';

const run = { ticket, secret, actions };
const { result } = replay;
const unfinished = actions.slice(0, -1);
const withoutRules = ({ state }) => ({ ...state, rules: null });

describe('verifying a run', () => {
  it('gives the result, and the fatigue after the run', () => {
    const verdict = verifyRun({ ...run, ticket: { ...ticket, fatigue: { yeti: 500 } } });
    expect(verdict.result).toMatchObject({ floorReached: 1, cleared: false, meritXp: 0 });
    expect(verdict.result.score).toBe(1000 + 5 * verdict.result.ochlRemaining);
    expect(Object.values(verdict.fatigue)).toEqual([500, 666]);
  });

  it('rejects an illegal action with its index and reason', () => {
    expect(verifyRun({ ...run, actions: actions.with(1, { type: 'sell', item: 999 }) })).toEqual({
      ...refusedWith('ILLEGAL_ACTION', 'Action 1 (sell) is illegal: no-such-item.'),
      actionIndex: 1,
      refusal: 'no-such-item',
    });
  });

  it('rejects an action after the end', () => {
    expect(verifyRun({ ...run, actions: [...actions, { type: 'fight' }] })).toMatchObject({
      code: 'ILLEGAL_ACTION',
      actionIndex: 5,
      refusal: 'run-ended',
    });
  });

  it('rejects a log that stops early', () => {
    expect(verifyRun({ ...run, actions: unfinished })).toMatchObject({
      ...refusedWith('UNFINISHED', 'floor 2'),
      actionIndex: null,
    });
  });

  it('accepts a true claim, and rejects one that is off either way', () => {
    expect(verifyRun({ ...run, claim: result }).ok).toBe(true);
    for (const off of [{ score: result.score + 1 }, { score: 0 }, { meritXp: 1 }]) {
      expect(verifyRun({ ...run, claim: { ...result, ...off } })).toMatchObject(
        refusedWith('CLAIM_MISMATCH', `the log gives ${result.score}`),
      );
    }
  });

  it('ends an abandoned run with a retreat, only if it had not ended', () => {
    for (const log of [unfinished, actions]) {
      const verdict = verifyRun({ ...run, actions: log, abandoned: true });
      expect([verdict.actions, verdict.result]).toEqual([actions, result]);
    }
  });

  it('throws on an unknown ruleset, which is no fault of the player’s', () => {
    expect(() => verifyRun({ ...run, ticket: { ...ticket, ruleset: 999 } })).toThrow('ruleset 999');
  });
});

describe('restoring a run from its keys', () => {
  it('gives the player’s state at every action, with no secret', () => {
    const states = [];
    simulate({ ticket, secret }, actions, { onState: (state) => states.push({ state }) });
    expect(states).toHaveLength(actions.length + 1);
    for (const [length, played] of states.entries()) {
      const log = actions.slice(0, length);
      expect(withoutRules(restoreRun(ticket, log, drawKeys({ ticket, secret }, log)))).toEqual(
        withoutRules(played),
      );
    }
  });

  it('names a key that is missing', () => {
    const keys = drawKeys({ ticket, secret }, actions).slice(0, 2);
    expect(() => restoreRun(ticket, actions, keys)).toThrow(
      'The key of fight:1 has not been drawn.',
    );
  });
});
