import { readFileSync } from 'node:fs';
import * as bots from '@chaosforge/bots/public';
import * as client from '@chaosforge/client/public';
import * as engine from '@chaosforge/engine/public';
import * as replay from '@chaosforge/replay/public';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const namesIn = (text) => [...text.matchAll(/`(\w+)`/g)].map(([, name]) => name);

const ENTRIES = { engine, replay, bots, client };

/** Programs are written against these, so a name may be added and never taken away. */
const PROMISED = {
  engine: `firstFit foeStatsOf freeCellsOf isDraw kitsOf legalActionsOf plainestMoveOf priceOf refusalOf
    rerollCostOf resultOf saleValueOf squadUpkeepOf startRun step`,
  replay: `actionJsonSchema checkRaceRecord checkReplay currentRuleset foldCode playerViewOf
    readRaceRecord readReplay replayJsonSchema restoreRun rulesetOf stateJsonSchema`,
  bots: 'POLICY_NAMES createPolicy playPractice playRace',
  client: 'ApiError CreateBot RaceSeat RankedRun connect',
};

it.each(Object.entries(PROMISED))(
  'chaosforge/%s has just the names that the docs list',
  (entry, promised) => {
    const names = promised.split(/\s+/);
    const table = read('docs/bots.md')
      .split('\n\n')
      .find((block) => block.startsWith(`| \`chaosforge/${entry}\``));
    const listed = table.split('\n').flatMap((row) => namesIn(row.split('|')[1]));

    expect(Object.keys(ENTRIES[entry]).sort()).toEqual(names);
    expect(listed.sort()).toEqual(names);
  },
);

it.each([
  ['@chaosforge/engine', 'startRun step refusalOf kitsOf firstFit freeCellsOf'],
  ['@chaosforge/replay', 'restoreRun readReplay checkReplay foldCode'],
])('%s keeps what release 1 promised', async (library, promised) => {
  expect(Object.keys(await import(library))).toEqual(expect.arrayContaining(promised.split(' ')));
});
