import {
  aMonster,
  aRun,
  aWeapon,
  does,
  every,
  keyOf,
  on,
  onHit,
  realItem,
  rulesWith,
  self,
  summon,
  times,
  whenStruck,
  whenWounded,
} from '@chaosforge/content/test-support';
import { ITEM_STATS, UNIT_STATS, battlePlanOf, diceFrom, runBattle } from '../src/index.js';
import fc from 'fast-check';

const EVENTS_PER_TICK_MAX = 5000;
const KINDS = `strike burn poison slow sunder stagger heal barrier revive cleanse rally charge fury
  mana drain invulnerable echo summon jam backlash`.split(/\s+/);

/** A battle in which every item, chimera and monster has these effects, and summons its own kind. */
function hostileBattle(effects, battle = {}) {
  const beast = aMonster({ id: 'beast', hp: 3000, atk: 50, spd: 60, effects });
  const orb = realItem('salamander_orb');
  const items = [
    ...times(2, () => aWeapon({ spd: 60, effects })),
    { ...orb, chimera: { ...orb.chimera, effects } },
  ];
  const run = aRun({
    rules: rulesWith({ monsters: [beast], battle }),
    squad: [{ position: 'chimera_sage', items }],
    foes: [beast, beast],
  });
  const eventsByTick = [];
  // Throwing from the listener turns a battle that would never end into a failure.
  return runBattle(battlePlanOf(run), diceFrom(keyOf(0)), ({ tick }) => {
    eventsByTick[tick] = (eventsByTick[tick] ?? 0) + 1;
    if (eventsByTick[tick] > EVENTS_PER_TICK_MAX) throw new Error(`Tick ${tick} does not end.`);
  });
}

const blow = does('strike', 'foes', 100);

it.each([
  ['blows that answer blows', [whenStruck(1, blow), onHit(1, blow), self('thorns', 1000)]],
  ['chargers that charge each other', [onHit(1, does('charge', 'self', 1e6)), self('haste', 1e6)]],
  [
    'the fallen who rise and kill',
    [on('fall', does('strike', 'foes', 1e6)), on('fall', does('revive', 'self', 100))],
  ],
  [
    'wounds that heal and wound',
    [whenWounded(100, does('heal', 'allies', 100)), whenWounded(100, blow)],
  ],
  ['summons that summon', [on('start', summon('beast', 1e9)), on('fall', summon('beast', 1e9))]],
  ['timers of no length', [every(0, blow), every(0, does('echo', 'self', 1e6))]],
])('ends a battle of %s', (_, effects) => {
  expect(hostileBattle(effects).ticks).toBeLessThanOrEqual(1800);
});

it('ends a battle of the invulnerable at the cap', () => {
  const battle = hostileBattle([on('start', does('invulnerable', 'self', 1e9))]);
  expect(battle).toMatchObject({ verdict: 'timeout', ticks: 1800 });
});

it('ends a battle of any effects at all', () => {
  const amount = fc.constantFrom(-100, 0, 1, 50, 100, 1e6);
  const outcome = fc.record({
    kind: fc.constantFrom(...KINDS),
    target: fc.constantFrom('self', 'allies', 'weakestAlly', 'foe', 'backFoe', 'foes'),
    amount,
    species: fc.constant('beast'),
    pick: fc.constant({ by: 'large', cells: 1 }),
  });
  const when = fc.record({
    on: fc.constantFrom('start', 'kill', 'fall', 'timer', 'hit', 'struck', 'wounded'),
    ticks: fc.nat(2),
    every: fc.nat(2),
    belowPercent: fc.constantFrom(50, 100),
  });
  const trigger = fc.record({ kind: fc.constant('trigger'), when, outcome });
  const boost = fc.tuple(fc.constantFrom(...ITEM_STATS, ...UNIT_STATS), amount);
  const effects = fc.array(
    fc.oneof(
      trigger,
      trigger,
      boost.map((pair) => self(...pair)),
    ),
    { minLength: 4 },
  );
  fc.assert(
    fc.property(effects, (list) => hostileBattle(list, { ticksMax: 60 }).ticks <= 60),
    { seed: 1, numRuns: 150 },
  );
});
