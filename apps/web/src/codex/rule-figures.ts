import { TICKS_PER_SECOND, TIER_MAX, type Ruleset } from '@chaosforge/engine';
import type { Messages } from 'next-intl';

/** A list is shown in a row, and `byChapter` as a percentage for each chapter. */
export type RuleFigure = number | readonly number[] | { readonly byChapter: readonly number[] };

type Topics = Messages['rules'];
type RuleFigures = {
  readonly [Topic in keyof Topics]: Record<
    keyof Topics[Topic]['lines'],
    Record<string, RuleFigure>
  >;
};

const seconds = (ticks: number): number => ticks / TICKS_PER_SECOND;

/** The figures of each sentence of the codex's rules, whose text is `rules.TOPIC.lines.LINE`. */
export function ruleFiguresOf(rules: Ruleset): RuleFigures {
  const { gear, prices, workbench, battle, growth, rewards, campaign, chapters } = rules;
  const { spill, merit, fatigue, sigils } = rewards;
  return {
    wear: {
      wear: {},
      broken: {},
      repair: { repair: prices.repairPercent },
      scars: {},
      replace: {},
    },
    upkeep: {
      paid: {},
      neighbours: { neighbours: gear.neighbourDiscountMax, focus: gear.focusDiscount },
      undercharge: { undercharged: gear.underchargedPercent },
    },
    merging: { tiers: { tiers: TIER_MAX, tierStat: gear.tierStatPercent }, result: {} },
    prices: {
      rise: { rise: prices.floorPercent },
      sale: { sale: prices.sellPercent },
      reroll: { reroll: prices.reroll.base, floors: prices.reroll.floorsPerStep },
      cells: { cell: prices.cell.base, step: prices.cell.step },
    },
    satchel: {
      grade: { grades: { byChapter: chapters.map(({ gradePercent }) => gradePercent) } },
      resonance: { ...gear.resonance },
      magnum: { oopart: rules.positions.magnum.oopartPercent },
      chimeras: { chimeras: battle.chimerasMax },
      stash: { stash: gear.stashSlots },
    },
    workbench: {
      modules: { slots: workbench.moduleSlots, capacity: workbench.moduleCapacity },
      offers: { offers: workbench.offers },
      upgrade: { levels: workbench.levelMax },
      tags: { tag: workbench.markBasePrice, tagged: workbench.markedCostPercent },
    },
    battle: {
      damage: { crit: battle.critPercent },
      speed: { seconds: seconds(battle.attackCharge) },
      statuses: { healing: battle.burningHealPercent, rest: seconds(battle.statusTicks.stagger) },
      caps: { cap: battle.reductionPercentMax },
      overtime: {
        from: seconds(battle.overtime.fromTick),
        growth: battle.overtime.atkPercent,
        limit: seconds(battle.ticksMax),
      },
    },
    monsters: {
      tiers: {
        eliteHp: growth.elitePercent.hp,
        eliteAtk: growth.elitePercent.atk,
        ...growth.bossPercent,
      },
      phaseTwo: { hp: battle.phaseTwo.hpPercent, atk: battle.phaseTwo.atkPercent },
      summons: { summons: battle.summonsMax },
      might: {
        mights: { byChapter: campaign.mightPercent },
        depths: campaign.depthPercent.map((percent) => percent / 100),
        first: campaign.firstTrialMightPercent,
      },
    },
    pay: {
      spill: {
        base: spill.base,
        roll: spill.rollMax,
        elite: spill.elitePercent,
        boss: spill.bossBase,
        perFloor: spill.bossPerFloor,
        drop: rewards.bossDropPercent,
      },
      ooparts: { weight: rewards.fusionPartnerWeight },
      talent: {
        special: rewards.specialOchlerPercent,
        weights: { byChapter: chapters.map((chapter) => chapter.referenceWeightPercent) },
      },
    },
    score: {
      score: { ...rewards.score },
      order: {},
      merit: { floor: merit.floor, divisor: merit.scoreDivisor, uncleared: merit.unclearedPercent },
      kills: { ...merit.base, perFloor: 100 / merit.localFloorDivisor },
      fatigue: {
        times: fatigue.decay[0],
        over: fatigue.decay[1],
        min: fatigue.min / 10,
        recovery: fatigue.recoveryPerHour / 10,
      },
      sigils: {
        factor: sigils.clearFactor,
        first: sigils.firstClearOfDay,
        floors: rewards.floorsWonMin,
      },
    },
    sale: { end: {}, cost: { each: rewards.score.ochl }, byHand: {}, home: {} },
    luck: { picks: {}, daily: {} },
  };
}
