import { readFileSync } from 'node:fs';
import { COSMETIC_KINDS } from '@chaosforge/engine';
import { currentRuleset as rules, DEEDS, hubRules, LANGUAGES } from '../src/index.js';

const keysOf = (node, path = []) =>
  typeof node === 'string'
    ? [[...path, ...(node.match(/\{.*?\}/g) ?? []).sort()].join('.')]
    : Object.entries(node).flatMap(([name, child]) => keysOf(child, [...path, name]));

const named = (section, list) => list.map((entry) => `${section}.${entry.id ?? entry}`);

const LEDGER_KINDS = `run disqualify restore entry void idle recruit promote unlock attendance
  quest achievement event coupon cosmetic craft`.split(/\s+/);

it.each(LANGUAGES)('%s names everything in the hub, and nothing else', (language) => {
  const file = new URL(`../src/locales/hub/${language}.json`, import.meta.url);
  const text = readFileSync(file, 'utf8');
  const wanted = [
    ...named('talent', hubRules.roster.talents),
    ...named('deed', [...DEEDS, 'seals', 'level']),
    ...named('achievement', hubRules.achievements),
    ...named('material', hubRules.crafting.materials),
    ...named('trait', rules.campaign.traits),
    ...named('poem', hubRules.crafting.codex),
    ...named('cosmetic.kind', COSMETIC_KINDS),
    ...named('cosmetic.set', hubRules.cosmeticSets),
    ...named('ledger', LEDGER_KINDS),
    'cosmetic.name.{kind}.{set}',
  ];
  expect(keysOf(JSON.parse(text)).sort()).toEqual(wanted.sort());
  expect(text).not.toMatch(/['<>]/);
});

it("keeps the hub's figures within what the ruleset lets a ticket bring", () => {
  const { campaign, levels, chapters, items } = rules;
  const { roster, entry, crafting, unlocks } = hubRules;
  const ids = (wanted) => unlocks.filter(({ kind }) => kind === wanted).map(({ id }) => id);
  const common = items.filter(({ origin, rarity }) => origin === 'artifact' && rarity === 'common');
  expect(roster.talents.at(-1).percent).toBeLessThanOrEqual(campaign.talentPercentMax);
  expect(entry.carry.base + entry.carry.perLevel * levels.max).toBeLessThanOrEqual(
    campaign.carryMax,
  );
  expect(entry.feePerMember).toHaveLength(chapters.length);
  expect(crafting.poem.codexBonusPercent).toBeLessThanOrEqual(campaign.poemBonusPercentMax);
  expect(campaign.blessings).toEqual(expect.arrayContaining(ids('blessing')));
  expect(common.filter(({ id }) => ids('ware').includes(id))).toEqual([]);
});
