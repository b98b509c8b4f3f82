import {
  ELEMENTS,
  chapterAt,
  foeStatsOf,
  multiplierThousandthsOf,
  scaledForTrial,
  nextBossOf,
  sumOf,
} from '@chaosforge/engine';
import type { AttackStyle, Effect, Element, Foe, ItemPick, RunState } from '@chaosforge/engine';

/** What the squad is being built to beat, as one average foe. */
export interface Threat {
  readonly atk: number;
  readonly def: number;
  readonly multipliers: Readonly<Record<Element | 'none', number>>;
  /** The share of its ATK that each style of attack keeps. */
  readonly styles: Readonly<Record<AttackStyle, number>>;
  /** The items that the boss jams, and for what share of the time. */
  readonly jams: readonly { readonly pick: ItemPick; readonly share: number }[];
  /** The items that the boss punishes, and the ATK a second for each. */
  readonly backlashes: readonly { readonly pick: ItemPick; readonly atk: number }[];
}

const GUARDED_STYLES: Partial<Record<string, AttackStyle>> = {
  guardThrown: 'thrown',
  guardShot: 'shot',
  guardCast: 'cast',
};

function skillThreat(
  effects: readonly Effect[],
  atk: number,
): Pick<Threat, 'styles' | 'jams' | 'backlashes'> {
  const styles = { thrown: 1, shot: 1, cast: 1 };
  const jams = [];
  const backlashes = [];
  for (const effect of effects) {
    if (effect.kind === 'boost') {
      const style = GUARDED_STYLES[effect.stat];
      // The boss is about half of what must be killed.
      if (style) styles[style] -= Number(effect.amount) / 200;
    } else if (
      effect.kind === 'trigger' &&
      effect.when.on === 'timer' &&
      'pick' in effect.outcome
    ) {
      const { kind, pick, amount } = effect.outcome;
      const perTick = Number(amount) / effect.when.ticks;
      if (kind === 'jam') jams.push({ pick, share: Math.min(1, perTick) });
      else backlashes.push({ pick, atk: (atk * perTick) / 5 });
    }
  }
  return { styles, jams, backlashes };
}

/** The chapter's species and its next boss; on a boss's floor, that very battle and its skill. */
export function threatOf(state: RunState): Threat {
  const { rules } = state;
  const { floor = state.floor, spec: bossSpec } = nextBossOf(state) ?? {};
  const boss: Foe[] = bossSpec ? [{ spec: bossSpec, tier: 'boss' }] : [];
  const facingBoss = floor === state.floor && state.phase === 'shop';
  const species = chapterAt(rules, floor).species.map((spec): Foe => ({
    spec: scaledForTrial(state, floor, spec),
    tier: 'plain',
  }));
  const foes = (facingBoss ? state.foes : [...species, ...boss]).map((foe) =>
    foeStatsOf(rules, foe, floor),
  );

  const hp = sumOf(foes, (foe) => foe.hp);
  const mean = (valueOf: (foe: (typeof foes)[number]) => number): number =>
    sumOf(foes, (foe) => valueOf(foe) * foe.hp) / hp;
  const multiplier = (element: Element | null): number =>
    mean((foe) => multiplierThousandthsOf(rules, foe, element)) / 1000;
  const multipliers = { none: multiplier(null) } as Record<Element | 'none', number>;
  for (const element of ELEMENTS) multipliers[element] = multiplier(element);

  const skill = facingBoss && boss[0] ? foeStatsOf(rules, boss[0], floor) : null;
  return {
    atk: mean((foe) => foe.atk),
    def: mean((foe) => foe.def),
    multipliers,
    ...skillThreat(skill?.effects ?? [], skill?.atk ?? 0),
  };
}
