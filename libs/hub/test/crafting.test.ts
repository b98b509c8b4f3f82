import { LANGUAGES } from '@chaosforge/content';
import { ELEMENTS, firstFit, freeCellsOf, kitsOf, startRun, step } from '@chaosforge/engine';
import { enterTrial, poemRefusal, previewCraft, readWard, scorePoem } from '../src/index.js';
import { after, aHub, at, hubRules, member, refusalOf, rules, wardOf } from './support.js';

const { codex, poem: limits, materials, tierMax, orbsMax } = hubRules.crafting;
const sage = (changes) =>
  aHub({
    OCHL: 100_000,
    seals: [1, 2, 3],
    roster: [member(1, 'chimera_sage'), member(2, 'ochler')],
    ...changes,
  });
const craft = (ward = wardOf('fff'), poem = 'A small flame') => ({ type: 'craft', ward, poem });

describe('a ward', () => {
  const read = (...rows) => readWard(at(), wardOf(...rows));

  it('takes its element and rarity from its largest connected essence', () => {
    expect(read('ff.ff', 'f...f', '.www.', '.ww..').base).toMatchObject({
      element: 'water',
      rarity: 'uncommon',
    });
    expect(read('fffff', 'fffff', 'fffff', 'fffff').base.rarity).toBe('legendary');
  });

  it('joins no cells across a corner or round an edge', () => {
    expect(read('...ff', 'f.f..').body).toEqual([3, 4]);
  });

  it('gives a trait only for reagents that touch the body', () => {
    expect(read('fffF.', 'F...S', '....S').traits).toEqual(['fierce']);
  });

  it('gives at most three traits, the most plentiful', () => {
    expect(read('HHHTT', 'fffff', 'FFSS.').traits).toEqual(['fierce', 'shelled', 'swift']);
  });

  it('can make an orb of every element, and every trait has its reagent', () => {
    const essences = materials.filter(({ element }) => element);
    const made = essences.map(({ id }) => readWard(at(), Array(25).fill(id)).base.element);
    expect(made).toEqual(ELEMENTS);
    expect(materials.flatMap(({ trait }) => trait ?? [])).toEqual(
      rules.campaign.traits.map(({ id }) => id),
    );
  });
});

describe('a poem', () => {
  const score = (text, unlocked = [], element = 'fire') =>
    scorePoem(hubRules, text, ['cinder', 'feather'], { element, unlocked });

  it.each([
    ['en', 'A red flame climbs the stair\nwith one feather in its hair\nand nobody sees it there'],
    ['ko', '붉은 불꽃이 계단을 오른다\n머리에 깃털을 하나 꽂고\n아무도 보지 못하는 사이'],
    ['ja', '赤い炎が階段をのぼる\n髪に羽根をひとつ挿し\n誰にも見られないまま'],
    ['zh-Hans', '红色火焰爬上楼梯\n发间插着一根羽毛\n没有谁看见它经过'],
    ['zh-Hant', '紅色火焰爬上樓梯\n髮間插著一根羽毛\n沒有誰看見它經過'],
    ['es', 'Una llama sube la escalera\ncon plumas en su cabellera\ny nadie la ve desde fuera'],
  ])('scores well in %s when it has form and names its materials', (_, text) => {
    const { total, named, bonusPercent } = score(text);
    expect(named).toEqual(['cinder', 'feather']);
    expect(total).toBeGreaterThanOrEqual(90);
    expect(bonusPercent).toBeLessThanOrEqual(limits.ownBonusPercent);
  });

  it('gains little from one word over and over', () => {
    expect(score('fire fire fire\nfire fire fire\nfire fire fire')).toMatchObject({
      variety: 2,
      bearing: limits.points.bearing / 2,
    });
  });

  it('gains nothing from punctuation, or from a word inside another', () => {
    expect(score('...\n!!!\n???').total).toBe(0);
    expect(score('The cashier is swinging').named).toEqual([]);
  });

  it.each(LANGUAGES)(
    'from the codex pays in %s, however typed, if unlocked and apt',
    (language) => {
      for (const { id, element, text } of codex) {
        const typed = ` ${text[language].toUpperCase().replaceAll('\n', ' \r\n')}!`;
        expect(poemRefusal(limits, typed)).toBeNull();
        expect(score(typed, [id], element)).toMatchObject({
          codex: id,
          bonusPercent: limits.codexBonusPercent,
        });
        for (const plain of [score(typed, [], element), score(typed, [id], null)]) {
          expect(plain.codex).toBeNull();
          expect(plain.bonusPercent).toBeLessThan(limits.codexBonusPercent);
        }
      }
    },
  );
});

it.each([
  ['bad-ward', craft(wardOf('fff').slice(1))],
  ['bad-ward', craft(wardOf('fff').with(9, 'gold'))],
  ['ward-too-weak', craft(wardOf('ff', 'FF'))],
  ['ward-too-weak', craft(wardOf('vvv'))],
  ['poem-empty', craft(undefined, ' \n ')],
  ['poem-too-long', craft(undefined, '火'.repeat(limits.charsMax + 1))],
  ['poem-too-long', craft(undefined, 'a\n'.repeat(limits.linesMax + 1))],
  ['poem-unprintable', craft(undefined, 'a\0b')],
  ['poem-unprintable', craft(undefined, 'a\ud800b')],
  ['no-such-orb', { type: 'release', orb: 1 }],
])('refuses with %s (%#)', (refusal, action) => {
  expect(refusalOf(sage(), action)).toBe(refusal);
});

it('makes what the preview showed, at its price, until the shelf is full', () => {
  const recipe = craft(wardOf('fffF', 'F'), '🔥'.repeat(limits.charsMax));
  const { price, orb } = previewCraft(at(), recipe, []);
  expect(after(sage({ OCHL: price }), recipe)).toMatchObject({
    balances: { OCHL: 0 },
    orbs: [orb],
  });
  expect(refusalOf(after(sage(), ...Array(orbsMax).fill(recipe)), recipe)).toBe('orbs-full');
});

it('fuses two equal orbs, and no others', () => {
  const fuse = (orb, into) => ({ type: 'fuse', orb, into });
  const hub = after(sage(), craft(), craft(undefined, 'Another'), craft(wardOf('fffF', 'F')));
  expect([refusalOf(hub, fuse(100, 102)), refusalOf(hub, fuse(100, 100))]).toEqual([
    'not-twins',
    'not-twins',
  ]);
  expect(after(hub, fuse(100, 101))).toMatchObject({
    orbs: [{ ...hub.orbs[1], tier: 2 }, hub.orbs[2]],
    orbsTaken: [101],
  });
  const topmost = { ...hub, orbs: hub.orbs.map((orb) => ({ ...orb, tier: tierMax })) };
  expect(refusalOf(topmost, fuse(100, 101))).toBe('top-tier');
});

describe('in a trial', () => {
  const KEYS = [...'0123456789'].map((digit) => `${digit}9e3779b`.repeat(8));

  /** The sage with the orb in the satchel, and the events of ten battles on floor 5, with varied foes. */
  function trialWith({ traits = [], bonusPercent = 0 }) {
    const orb = { id: 7, base: 'cinderlion_orb', tier: 1, traits, score: { bonusPercent } };
    const hub = sage({ orbs: [orb], orbsTaken: [7] });
    const { outfit } = enterTrial(at(), hub, { runId: 'r', mode: 'CAMPAIGN', chapter: 1 });
    const events = [];
    const [atk] = KEYS.map((key) => {
      const start = startRun(rules, { mode: 'CAMPAIGN', chapter: 1, fatigue: {}, ...outfit }, key);
      const [item] = start.stash;
      const to = { member: 0, ...firstFit(item.spec.shape, freeCellsOf(start.members[0])) };
      const { state } = step({ ...start, floor: 5 }, { type: 'move', item: item.uid, to });
      step(state, { type: 'fight' }, key, (event) => events.push(event));
      return kitsOf(state)[0].pieces.find((piece) => piece.item === item).atk;
    });
    return { atk, events };
  }

  it("the poem's bonus raises the chimera's ATK", () => {
    expect(trialWith({ bonusPercent: 15 }).atk).toBe(Math.floor((trialWith({}).atk * 115) / 100));
  });

  it.each(rules.campaign.traits.map(({ id }) => id))('%s changes the battle', (trait) => {
    expect(trialWith({ traits: [trait] }).events).not.toEqual(trialWith({}).events);
  });

  it('orbs stay at home when no sage goes', () => {
    const entry = { runId: 'r', mode: 'CAMPAIGN', chapter: 1, squad: [2] };
    expect(enterTrial(at(), after(sage(), craft()), entry).outfit.campaign.orbs).toEqual([]);
  });
});
