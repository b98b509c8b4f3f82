import { RunApi } from '@chaosforge/client';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { diceFrom, isDraw, pickOne } from '@chaosforge/engine';
import { secretFromText } from '@chaosforge/replay';
import {
  expectBoardsEqualARebuild,
  expectDrawsKept,
  expectSoundLedgers,
  expectTrueBoards,
  settledRuns,
} from '../test/proof/audit.js';
import { Contestant, ignoreRefusal } from '../test/proof/contestant.js';
import { show, tally } from '../test/proof/figures.js';
import { trueResultOf } from '../test/proof/referee.js';
import { Rig } from '../test/proof/rig.js';
import { LOG_EDITS, nudged } from './tampering.js';

const MODES = ['ARENA', 'CAMPAIGN', 'DAILY', 'DEPTHS'];
const PLAYERS = 1_000;
const TIMEOUT_MS = 1_800_000;
const LANES = 6;
/** Before the cheat, and again after it. */
const TURNS_MAX = 14;

/** Sends a turn's actions as altered, a draw at a time, and goes on as if they had not been. */
const editingATurn = (edit) => async (attempt, dice) => {
  const meant = attempt.policy.turn(attempt.state);
  let [unsent, lastKey] = [[], attempt.firstKey];
  for (const action of edit(meant, dice)) {
    unsent.push(action);
    if (!isDraw(action)) continue;
    lastKey = (await attempt.advance(unsent).catch(ignoreRefusal)) ?? lastKey;
    unsent = [];
  }
  attempt.show(meant, lastKey);
};

const expectRefused = (code, { request }, ...batch) =>
  expect(new RunApi(request).advance(...batch)).rejects.toMatchObject({ code });

/** Each is tried in the middle of an honest run. Some give the code with which they must be refused. */
const CHEATS = {
  ...Object.fromEntries(
    Object.entries(LOG_EDITS).map(([name, edit]) => [name, editingATurn(edit)]),
  ),

  async 'a draw taken back, once its key was seen'(attempt) {
    const last = attempt.draws.at(-1);
    const instead = [{ type: 'lock', offer: 0, locked: true }, ...last.actions];
    await expectRefused('LOG_CONFLICT', attempt.player, attempt.id, last.from, instead);
  },

  async 'a key asked for ahead of the log'(attempt, dice) {
    const from = attempt.actions.length + 1 + dice.below(9);
    await expectRefused('LOG_CONFLICT', attempt.player, attempt.id, from, [{ type: 'fight' }]);
  },

  async "a key asked for in another player's run"({ player }, _, victim) {
    await expectRefused('FORBIDDEN', player, victim.id, victim.actions.length, [{ type: 'fight' }]);
  },

  async "another player's log"(attempt, _, victim) {
    for (const { actions } of victim.draws.slice(attempt.draws.length))
      await attempt.advance(actions).catch(ignoreRefusal);
    attempt.state = victim.state;
  },

  'play by an altered ticket'(attempt) {
    const { ticket, firstKey, draws } = attempt;
    attempt.begin({ ...ticket, purse: ticket.purse + 5 }, firstKey);
    for (const { actions, key } of draws) attempt.show(actions, key);
  },

  async 'play by a secret of its own'(attempt) {
    const actions = attempt.policy.turn(attempt.state);
    await attempt.advance(actions).catch(ignoreRefusal);
    attempt.show(actions, secretFromText(attempt.id));
  },

  'a claim altered'(attempt, dice) {
    attempt.boast = (claim) => nudged(claim, dice);
  },
};

async function cheat(rig, index, victim) {
  const dice = diceFrom(secretFromText(`cheat-${index}`));
  const kinds = Object.keys(CHEATS);
  const kind = kinds[Math.floor(index / MODES.length) % kinds.length];
  const attempt = await (await Contestant.enrol(rig)).start(MODES[index % MODES.length]);
  await attempt.playOn(1 + dice.below(TURNS_MAX));
  // A run that is over by now can still be cheated in: the screen goes back to its start.
  if (attempt.state.phase === 'ended') attempt.begin(attempt.ticket, attempt.firstKey);
  await CHEATS[kind](attempt, dice, victim);

  const last = await attempt.playOut(dice.below(TURNS_MAX));
  const claim = attempt.boast?.(attempt.claim) ?? pickOne(dice, [attempt.claim, null]);
  await attempt.submit(last, claim);
  return { attempt, kind, claim };
}

describeOnPostgres(`when ${PLAYERS} players each cheat once, the service`, () => {
  let rig, runs;
  const cheats = [];

  beforeAll(async () => {
    rig = await Rig.start({ queue: 'postgres', replicas: 1 });
    const victim = await (await Contestant.enrol(rig)).start('ARENA');
    await victim.playOn();
    let begun = 0;
    const lane = async () => {
      while (begun < PLAYERS) cheats.push(await cheat(rig, begun++, victim));
    };
    await Promise.all(Array.from({ length: LANES }, lane));
    runs = await settledRuns(rig.database);
  }, TIMEOUT_MS);

  afterAll(() => rig.stop());

  it('verifies just the runs whose log is legal and whose claim is true', () => {
    const fates = cheats.map(({ attempt, kind, claim }) => {
      const run = runs.get(attempt.id);
      const truth = trueResultOf(run);
      const holds = truth && Object.keys(claim ?? {}).every((name) => claim[name] === truth[name]);
      expect({ kind, status: run.status }).toEqual({
        kind,
        status: holds ? 'VERIFIED' : 'REJECTED',
      });
      return run.rejection?.code ?? run.status;
    });
    show('Runs with a cheat ended as', tally(fates));
    expect(fates).toEqual(expect.arrayContaining(['VERIFIED', 'ILLEGAL_ACTION', 'CLAIM_MISMATCH']));
    expect(new Set(cheats.map(({ attempt }) => attempt.ticket.mode))).toEqual(new Set(MODES));
  });

  it('gives a key only for actions that then stay in the log', () => {
    for (const { attempt } of cheats) expectDrawsKept(attempt, runs.get(attempt.id));
  });

  it('ranks and pays only what the logs give', async () => {
    await expectTrueBoards(rig.database, runs);
    await expectSoundLedgers(rig.database, runs);
    await expectBoardsEqualARebuild(rig.database);
  });
});
