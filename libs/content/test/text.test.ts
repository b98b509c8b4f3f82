import { readFileSync } from 'node:fs';
import {
  AFFINITIES,
  ELEMENTS,
  ITEM_STATS,
  RARITIES,
  REFUSALS,
  ROWS,
  TIERS,
  UNIT_STATS,
} from '@chaosforge/engine';
import {
  currentRuleset as rules,
  describeEffect,
  describeEffects,
  describeGrant,
  describeMonster,
  describeSkill,
  describeStyle,
  describeSynergy,
  describeWare,
  nameOfWare,
  renderPhrase,
  translatorFor,
} from '../src/index.js';
import { does, every, jam, neighbours, onHit, per, self, steep } from '../src/kit/effects.js';

const LANGUAGES = ['en', 'ko', 'ja', 'zh-Hans', 'zh-Hant', 'es'];

const messagesOf = (language) =>
  JSON.parse(readFileSync(new URL(`../src/locales/${language}.json`, import.meta.url), 'utf8'));

const flattened = (node, path = []) =>
  typeof node === 'string'
    ? [[path.join('.'), node]]
    : Object.entries(node).flatMap(([name, child]) => flattened(child, [...path, name]));

const placeholdersOf = (language) =>
  Object.fromEntries(
    flattened(messagesOf(language)).map(([key, text]) => [
      key,
      (text.match(/\{.*?\}/g) ?? []).sort(),
    ]),
  );

const wares = [...rules.items, ...rules.fittings];
const positions = Object.values(rules.positions);
const skills = positions.flatMap(({ skill }) => skill ?? []);
const keys = (section, ids, ...fields) =>
  ids.flatMap((id) =>
    fields.length ? fields.map((field) => `${section}.${id}.${field}`) : `${section}.${id}`,
  );
const named = (section, specs, ...more) =>
  keys(
    section,
    specs.map(({ id }) => id),
    'name',
    ...more,
  );
const frames = rules.items.flatMap(({ frame }) => frame ?? []);

const NAMES = [
  ...wares.map((spec) => nameOfWare(spec).key),
  ...named(
    'chimera',
    rules.items.filter(({ chimera }) => chimera),
  ),
  ...named('monster', rules.monsters),
  ...named('blessing', rules.blessings),
  ...named('ruin', rules.ruins),
  ...named('synergy', rules.synergies),
  ...named('position', positions, 'role'),
  ...named('skill', skills),
  ...keys(
    'skill',
    rules.monsters.flatMap(({ boss }) => boss?.skill ?? []),
    'name',
    'hint',
  ),
  ...keys(
    'biome',
    rules.chapters.map(({ biome }) => biome),
    'name',
  ),
  ...keys(
    'archetype',
    rules.archetypes.map(({ id }) => id),
  ),
  ...keys(
    'tag',
    rules.items.flatMap(({ tags }) => tags),
  ),
  ...keys(
    'weaponClass',
    frames.flatMap(({ classes }) => classes),
  ),
  ...keys(
    'socket',
    frames.flatMap(({ sockets }) => sockets),
  ),
  ...keys('mark', rules.workbench.marks),
  ...keys('element', ELEMENTS),
  ...keys('affinity', AFFINITIES),
  ...keys('rarity', RARITIES),
  ...keys('row', ROWS),
  ...keys('stat', [...ITEM_STATS, ...UNIT_STATS]),
  ...keys('refusal', REFUSALS),
];

const DESCRIPTIONS = [
  ...wares.flatMap((spec) => TIERS.flatMap((tier) => describeWare(rules, spec, tier))),
  ...rules.monsters.flatMap((spec) => describeMonster(rules, spec)),
  ...skills.map((skill) => describeSkill(rules, skill)),
  ...rules.synergies.flatMap((spec) => [
    describeSynergy(spec),
    ...describeEffects(rules, spec.effects),
  ]),
  ...[...rules.blessings, ...rules.ruins.flatMap(({ fates }) => fates)]
    .flatMap(({ grants }) => grants)
    .map((grant) => describeGrant(rules, grant, 12)),
];

it('has English text for everything in the ruleset', () => {
  const english = placeholdersOf('en');
  expect(NAMES.filter((key) => !(key in english))).toEqual([]);
});

it('keeps no name of something that has left the ruleset', () => {
  const names = Object.keys(placeholdersOf('en')).filter((key) => key.endsWith('.name'));
  expect(names.filter((key) => !NAMES.includes(key))).toEqual([]);
});

it.each(LANGUAGES.slice(1))('%s has the keys and placeholders of English', (language) => {
  expect(placeholdersOf(language)).toEqual(placeholdersOf('en'));
});

describe.each(LANGUAGES)('%s', (language) => {
  const translate = translatorFor(messagesOf(language));

  it('renders every description', () => {
    const lines = DESCRIPTIONS.map((phrase) => renderPhrase(phrase, translate));
    expect(lines.filter((line) => /^$|[{}]|NaN|undefined/.test(line))).toEqual([]);
  });

  it('gives no two wares or monsters the same name', () => {
    const names = NAMES.filter((key) => /^(item|fitting|monster)\./.test(key));
    expect(new Set(names.map((key) => translate(key, {}))).size).toBe(names.length);
  });

  it('holds nothing that ICU would read as a quote or a tag', () => {
    expect(flattened(messagesOf(language)).filter(([, text]) => /['<>]/.test(text))).toEqual([]);
  });
});

describe('a description', () => {
  const said = (effect, tier = 1, language = 'en') =>
    renderPhrase(describeEffect(rules, effect, tier), translatorFor(messagesOf(language)));

  it.each([
    [neighbours('blade', 'power', 25), 'Each Blade beside it: +25% ATK'],
    [per('gem', self('haste', 30)), '+30% speed for each Gem beside it'],
    [self('hpPercent', -8), '−8% HP'],
    [self('echoTicks', 70), 'Echo lasts +3.5 s'],
    [onHit(3, does('strike', 'foes', 45)), 'Every 3 hits: strikes every foe with 45% ATK'],
    [every(60, jam({ by: 'tag', tag: 'spell' }, 40)), 'Every 3 s: jams Spell items for 2 s'],
  ])('is made from its effect (%#)', (effect, text) => {
    expect(said(effect)).toBe(text);
  });

  it('calls only missiles thrown, and says that a guard against them stops blows too', () => {
    const styles = rules.items.flatMap(({ id, attack, frame }) =>
      attack
        ? [[id, renderPhrase(describeStyle(attack.style, frame), translatorFor(messagesOf('en')))]]
        : [],
    );
    expect(styles.filter(([, style]) => style === 'Thrown').map(([id]) => id)).toEqual(
      rules.items.filter(({ frame }) => frame?.classes.includes('dart')).map(({ id }) => id),
    );
    expect(Object.fromEntries(styles)).toMatchObject({
      short_sword: 'Melee',
      thorn_whip: 'Melee',
      gale_chakram: 'Thrown',
      sling: 'Shot',
    });
    expect(said(self('guardThrown', 45))).toBe('Melee and thrown attacks on it lose 45% ATK');
  });

  it('follows the tier', () => {
    const amounts = steep(10);
    expect(said(self('power', amounts), 3)).toBe(`+${amounts[2]}% ATK`);
  });

  it('nests in the order of each language', () => {
    const effect = onHit(3, does('strike', 'foes', 45));
    expect(['ko', 'es'].map((language) => said(effect, 1, language))).toEqual([
      '3회 적중마다: 모든 적에게 공격력의 45%로 타격',
      'Cada 3 golpes: golpea a todos los enemigos con el 45% del ATQ',
    ]);
  });

  it('fails loudly on a missing key or value', () => {
    const translate = translatorFor({ hello: 'Hello, {name}' });
    expect(() => translate('bye', {})).toThrow('No text for bye.');
    expect(() => translate('hello', {})).toThrow('No value for {name} in hello.');
  });
});
