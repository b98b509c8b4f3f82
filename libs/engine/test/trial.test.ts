import {
  aMonster,
  anItem,
  aRun,
  aStart,
  attempt,
  fight,
  lab,
  play,
  positionsWith,
  rulesWith,
  slayer,
  times,
} from '@chaosforge/content/test-support';
import { POSITIONS, encounterAt, findItem, nextBossOf, refusalOf, resultOf } from '../src/index.js';

const retreat = { type: 'retreat' };
const bless = { type: 'bless', choice: 0 };
const invincible = rulesWith({ positions: positionsWith({ hp: 1_000_000, starter: slayer }) });

/** Fights to the end, and gives the state before each battle and the last state. */
function climb(start) {
  const floors = [];
  let state = start;
  while (state.phase !== 'ended') {
    floors.push(state);
    state = attempt(state, fight, state.floor).state;
    if (state.phase === 'blessing') state = attempt(state, bless, -state.floor).state;
  }
  return { floors, end: state };
}

describe('a floor', () => {
  const run = aStart({ rules: invincible, chapter: 4 });

  it('goes shop, battle, blessing, and only in that order', () => {
    expect(run).toMatchObject({ phase: 'shop', floor: 31 });
    expect(refusalOf(run, bless)).toBe('wrong-phase');
    const won = play(run, fight);
    expect(won.phase).toBe('blessing');
    expect(refusalOf(won, { type: 'reroll' })).toBe('wrong-phase');
    expect(play(won, bless)).toMatchObject({ phase: 'shop', floor: 32, floorsWon: 1 });
  });

  it('shows the very enemies that the battle brings, whatever is rerolled', () => {
    const second = play(run, fight, bless);
    const { events } = attempt(play(second, { type: 'reroll' }), fight);
    const met = events.find(({ type }) => type === 'begin').units.slice(1);
    expect(met.map(({ id }) => id)).toEqual(second.foes.map(({ spec }) => spec.id));
  });

  it('heals members before the next', () => {
    const foes = [aMonster({ atk: 600, spd: 300 }), aMonster({ atk: 600, spd: 300 })];
    const first = attempt(aRun({ items: [slayer], foes }), fight);
    const second = attempt({ ...first.state, phase: 'shop' }, fight);
    const hpLeft = ({ events }) => events.findLast(({ target }) => target === 0).hp;
    expect([hpLeft(first), hpLeft(second)]).toEqual([400, 400]);
  });

  it('names the next boss', () => {
    expect(nextBossOf(run).floor).toBe(35);
    const beaten = { ...run, phase: 'blessing', floor: 35, floorsWon: 5 };
    expect(nextBossOf(beaten)).toEqual({ floor: 40, spec: encounterAt(lab, 40).at(-1) });
    expect(nextBossOf(play(run, retreat))).toBeNull();
  });
});

describe('a trial', () => {
  it.each(times(10, (index) => index + 1))(
    'of chapter %i is ten floors, with two bosses',
    (chapter) => {
      const { floors, end } = climb(aStart({ rules: invincible, chapter }));
      const bossFloors = floors.filter(({ foes }) => foes.some(({ tier }) => tier === 'boss'));
      expect(floors).toHaveLength(10);
      expect(bossFloors.map(({ floor }) => floor)).toEqual([chapter * 10 - 5, chapter * 10]);
      expect(floors[0].foes).toHaveLength(1);
      expect([4, 5]).toContain(floors[9].foes.length);
      expect(end).toMatchObject({ phase: 'ended', ending: 'victory', choices: [] });
      expect(resultOf(end)).toMatchObject({ cleared: true, floorReached: chapter * 10 });
    },
  );

  it('can be left from the shop or from a blessing, keeping the floors won', () => {
    const run = aStart({ rules: invincible, chapter: 2 });
    expect(play(run, retreat).ending).toBe('retreat');
    expect(resultOf(play(run, retreat)).floorReached).toBe(0);
    expect(resultOf(play(run, fight, retreat))).toMatchObject({ floorReached: 11, cleared: false });
  });

  it('goes on while one member stands, and is lost when none does', () => {
    const foes = [aMonster({ hp: 30, atk: 5000, spd: 30 })];
    const slow = { ...slayer, attack: { ...slayer.attack, spd: 20 } };
    expect(
      play(aRun({ squad: [{ row: 'front' }, { items: [slow] }], foes }), fight).floorsWon,
    ).toBe(1);
    expect(play(aRun({ items: [slow], foes }), fight).ending).toBe('fallen');
  });

  it('is lost when the time cap passes', () => {
    const run = aRun({ items: [anItem({ hp: 1_000_000 })] });
    expect(play(run, fight)).toMatchObject({
      phase: 'ended',
      ending: 'timeout',
      battleTicks: 1800,
    });
  });

  it('of three floors never counts as a clear', () => {
    const { end } = climb(aStart({ rules: invincible, floors: 3 }));
    expect(end.ending).toBe('victory');
    expect(resultOf(end)).toMatchObject({ floorReached: 3, cleared: false });
  });

  it('takes a squad of ten, each with a satchel and a starter of its own', () => {
    const squad = times(10, (index) => ({ position: POSITIONS[index % 5] }));
    const run = aStart({ squad });
    const uids = run.members.flatMap(({ satchel }) => satchel.map(({ item }) => item.uid));
    expect(new Set(uids).size).toBe(12);
    const { events } = attempt({ ...run, foes: aRun().foes }, fight);
    const attackers = events.filter(({ cause, source }) => cause === 'attack' && source < 10);
    expect(new Set(attackers.map(({ source }) => source)).size).toBe(10);
  });
});

describe('a chain of three chapters', () => {
  const keepsake = { spec: anItem({ hp: 1_000_000, durability: [40] }), x: 3, y: 3 };
  const ticket = { mode: 'DEPTHS', floors: 30 };
  const { floors, end } = climb(aRun({ floor: 11, ticket, items: [keepsake, slayer] }));

  it('runs 30 floors, through each chapter’s own monsters', () => {
    expect(floors.map(({ floor }) => floor)).toEqual(times(30, (index) => 11 + index));
    expect(lab.chapters[3].species).toContain(floors[20].foes[0].spec);
    expect(resultOf(end)).toMatchObject({ cleared: true, floorReached: 40 });
  });

  it('keeps the same satchels, with their wear and the blessings', () => {
    expect(end.members[0].satchel.at(-1)).toMatchObject({ x: 3, y: 3, item: { uid: 1 } });
    expect(findItem(floors[10], 1).wear).toBeGreaterThan(0);
    expect(end.blessings).toHaveLength(29);
  });

  it('is not cleared by its first chapter', () => {
    expect(resultOf(play(floors[10], retreat))).toMatchObject({ cleared: false, floorReached: 20 });
  });
});
