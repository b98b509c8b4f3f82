import { currentRulebook, enterTrial, newHub } from '@chaosforge/hub';
import { checkReplay, issueTicket, parseReplay, secretFromText } from '@chaosforge/replay';
import { createPolicy, playTicket } from '../src/index.js';

const context = { ...currentRulebook, nowMs: 0, dice: { below: () => 0 } };
const POSITIONS = 'ochler knight ochler mage chimera_sage magnum knight mage ochler knight';
const orb = { base: 'griffin_orb', tier: 2, traits: ['swift'], score: { bonusPercent: 9 } };

const veteran = {
  ...newHub(context),
  firstTrialDone: true,
  balances: { MERIT: 1_000_000, SIGILS: 0, OCHL: 5_000, GOLD: 0 },
  seals: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  roster: POSITIONS.split(' ').map((position, id) => ({
    id,
    position,
    talent: null,
    special: false,
  })),
  squad: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  orbs: [{ id: 10, ...orb }],
  orbsTaken: [10],
  blessing: 'free_merge',
};

function played(hub, departure, policy) {
  const { outfit } = enterTrial(context, hub, { runId: 'run', ...departure });
  const secret = secretFromText('campaign');
  const order = { ...context, ...departure, runId: 'run', playerId: 'player', fatigue: {} };
  const { ticket } = issueTicket({ ...order, outfit, secret, looks: { member: 'ember_member' } });
  const { replay } = playTicket({ ticket, secret, policy: createPolicy(policy, 'campaign') });
  const file = parseReplay(JSON.parse(JSON.stringify(replay)));
  expect(checkReplay(file.replay)).toMatchObject({ valid: true, result: replay.result });
  return replay.result;
}

it('wins the first trial with the lone ochler, which is no clear', () => {
  const result = played(newHub(context), { mode: 'CAMPAIGN', chapter: 1 }, 'standard');
  expect(result).toMatchObject({ floorReached: 3, cleared: false });
});

it.each(['random', 'standard'])('%s plays a Campaign whose file verifies on its own', (policy) => {
  played(veteran, { mode: 'CAMPAIGN', chapter: 4, carry: 50 }, policy);
});

it('takes the same satchels from one chapter of the Depths into the next', () => {
  const result = played(
    veteran,
    { mode: 'DEPTHS', chapter: 1, squad: [0, 1, 2, 3, 4] },
    'standard',
  );
  expect(result.floorReached).toBeGreaterThan(10);
});
