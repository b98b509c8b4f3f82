export * from './rules/vocabulary.js';
export * from './rules/effects.js';
export type * from './rules/wares.js';
export type * from './rules/fighters.js';
export type * from './rules/blessings.js';
export type * from './rules/ruleset.js';

export * from './numbers/exact.js';
export * from './numbers/dice.js';
export * from './numbers/formulas.js';

export * from './actions.js';
export * from './events.js';
export * from './goods.js';
export * from './grid.js';
export * from './modes.js';
export * from './ranking.js';
export * from './state.js';

export { scalesWithAtk, type KitTrigger } from './loadout/apply-effects.js';
export { noItemBoosts, type ItemBoosts, type UnitBoosts } from './loadout/boosts.js';
export { gradedStat, kitOf, kitsOf, squadUpkeepOf, surroundingsOf } from './loadout/kit.js';
export type { Kit, Surroundings } from './loadout/kit.js';
export * from './loadout/item-figures.js';
export { linksOf } from './loadout/links.js';
export { freeCellsOf, isPicked, type Piece } from './loadout/pieces.js';

export { runBattle, type BattlePlan, type BattleReport } from './battle/battle.js';
export { affinitiesOf, counterOf, multiplierThousandthsOf } from './battle/elements.js';
export type { Affinities } from './battle/elements.js';
export { foeStatsOf, type FoeStats } from './battle/monsters.js';
export { attackTicksOf, summoningsOf, type Summoning } from './battle/spawn.js';

export { craftedSpecOf } from './run/campaign.js';
export { battlePlanOf } from './run/fight.js';
export { campaignMightPercentOf, encounterAt, scaledForTrial, nextBossOf } from './run/floors.js';
export { floorsLeftOf, hubModeOf } from './run/floors.js';
export { fusionOf, mergeRefusal, promoted, promotionRefusal } from './run/forge.js';
export { findGoods, findItem, goodsOf, isFixed, withSatchel } from './run/inventory.js';
export { legalActionsOf } from './run/legal.js';
export { fittingOddsOf, itemOddsOf, tierOddsOf, type Odds, type ShopContext } from './run/odds.js';
export { placedAt } from './run/packing.js';
export * from './run/prices.js';
export * from './run/result.js';
export * from './run/sale.js';
export { condensedOchlOf, payRangeOf, spillOf } from './run/battle-rewards.js';
export * from './run/start.js';
export * from './run/step.js';
export * from './run/tower.js';
export { attachRefusal, fits, isGear, isWorkbenchOpen } from './run/workbench.js';
export { moduleCostOf, moduleLoadOf, type ModuleLoad } from './run/workbench.js';

export * from './race/phases.js';
export * from './race/plainest-move.js';
export * from './race/referee.js';
export * from './race/series.js';
export * from './race/standings.js';
export * from './race/terms.js';
