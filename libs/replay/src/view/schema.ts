import {
  AFFINITIES,
  ALL_MODES,
  ELEMENTS,
  POSITIONS,
  RARITIES,
  ROWS,
  TIERS,
  TURNS,
} from '@chaosforge/engine';
import * as z from 'zod';

const int = (meaning: string): z.ZodInt => z.int().describe(meaning);
const list = <Entry extends z.ZodType>(entry: Entry): z.ZodReadonly<z.ZodArray<Entry>> =>
  z.array(entry).readonly();

const words = list(z.string());
const element = z.enum(ELEMENTS).nullable();
const row = z.enum(ROWS);
const effects = list(z.object({ kind: z.string() }))
  .describe('As `chaosforge rules --json` prints them, with each amount at its own tier')
  .meta({ id: 'effects' });

const attack = z
  .object({
    ticks: int('Between two attacks. A second has 20.'),
    style: z.enum(['thrown', 'shot', 'cast']),
    aim: z.enum([...ROWS, 'weakest']),
  })
  .meta({ id: 'attack' });

const ware = z.object({
  id: z.string(),
  category: z.enum([
    ...(['weapon', 'armour', 'accessory', 'consumable', 'relic', 'orb'] as const),
    ...(['part', 'module'] as const),
  ]),
  rarity: z.enum(RARITIES),
  tier: z.literal(TIERS),
  shape: words.describe('Rows of cells, # for a covered one. A part or a module has none.'),
  positions: list(z.enum(POSITIONS)).describe('Who may carry it'),
  tags: words,
  likes: words.describe('A neighbour with one of these tags lowers its upkeep'),
  element,
  atk: int(
    'With its neighbours in a satchel, and elsewhere alone. A broken item’s is as if repaired.',
  ),
  hp: int('What it adds to its wearer. For an orb, its chimera’s.'),
  def: int('What it adds to its wearer. For an orb, its chimera’s.'),
  upkeep: int('Ochl for each battle'),
  attack: attack.nullable(),
  effects,
});

const fitting = ware.extend({ uid: int('Actions name it by this'), saleValue: z.int() });

const goods = fitting
  .extend({
    durability: int('Battles until it breaks, at 0. Null for what never wears.').nullable(),
    repairCost: z.int(),
    undercharged: z.boolean(),
    fittings: list(fitting),
    marks: words,
  })
  .meta({ id: 'goods' });

const member = z.object({
  position: z.enum(POSITIONS),
  row,
  hp: z.int(),
  def: z.int(),
  upkeep: z.int(),
  resonance: element,
  synergies: words,
  cellCost: z.int(),
  grid: words.describe('Rows of the satchel: # is taken, . is free, and - is not open'),
  satchel: list(goods.extend({ x: z.int(), y: z.int(), turns: z.literal(TURNS) })),
});

const foe = z.object({
  id: z.string(),
  tier: z.enum(['plain', 'elite', 'boss']),
  row,
  hp: z.int(),
  atk: z.int(),
  def: z.int(),
  attack,
  element,
  affinities: z.record(z.enum(ELEMENTS), z.enum(AFFINITIES)),
  effects,
});

const choice = z.object({
  id: z.string(),
  kind: z.enum(['blessing', 'ruin']),
  fates: list(z.object({ percent: z.int(), grants: list(z.object({ kind: z.string() })) })) //
    .describe('What it may grant. A blessing has one fate, and a ruin is a gamble.'),
});

const view = z.object({
  ruleset: z.int(),
  mode: z.enum(ALL_MODES),
  chapter: z.int(),
  phase: z.enum(['shop', 'blessing', 'ended']),
  floor: int('Of this run, from 1'),
  floors: int('How many the run has'),
  floorsWon: z.int(),
  reserve: int('The Ochl in hand'),
  upkeep: int('What the next battle costs. The reserve must cover it.'),
  worth: int('What the squad’s goods fetch when the run ends'),
  score: int('If the run ended here'),
  rerollCost: z.int(),
  favours: z.object({ merges: z.int(), cells: z.int(), rows: z.int(), rerolls: z.int() }),
  members: list(member),
  stash: list(goods),
  stashSlots: z.int(),
  offers: list(ware.extend({ price: z.int(), locked: z.boolean() }).nullable()) //
    .describe('A sold offer leaves a null. Empty outside the shop.'),
  foes: list(foe).describe('Of the next battle. Empty outside the shop.'),
  nextBoss: z.object({ id: z.string(), floor: z.int(), element }).nullable(),
  choices: list(choice).describe('Empty outside the blessing phase'),
  blessings: words.describe('Those taken so far'),
});

/** What a player sees of a run, as plain data with final numbers. */
export type PlayerView = z.infer<typeof view>;
export type WareView = z.infer<typeof ware>;
export type GoodsView = z.infer<typeof goods>;

/** It allows more fields than it names, so that a later release can add some. */
export function stateJsonSchema(): object {
  return { title: 'Chaosforge state', ...z.toJSONSchema(view, { io: 'input' }) };
}
