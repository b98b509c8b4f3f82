import { entryAt } from '../numbers/exact.js';
import type { Ruleset } from '../rules/ruleset.js';
import { AFFINITIES, ELEMENTS, type Affinity, type Element } from '../rules/vocabulary.js';

export type Affinities = Record<Element, Affinity>;

/** A creature is weak to the element that beats its own, and resists its own unless it is void. */
export function affinitiesOf(rules: Ruleset, element: Element | null): Affinities {
  const affinities: Affinities = {
    fire: 'neutral',
    wind: 'neutral',
    earth: 'neutral',
    water: 'neutral',
    void: 'neutral',
  };
  const counter = element && counterOf(rules, element);
  if (element && counter) {
    affinities[counter] = 'weak';
    affinities[element] = 'resistant';
  }
  return affinities;
}

/** The element that beats this one. */
export function counterOf(rules: Ruleset, element: Element): Element | undefined {
  return ELEMENTS.find((other) => rules.battle.beats[other] === element);
}

export function harden(affinities: Affinities, elements: readonly Element[]): void {
  for (const element of elements) {
    const next = AFFINITIES.indexOf(affinities[element]) + 1;
    affinities[element] = entryAt(AFFINITIES, Math.min(next, AFFINITIES.length - 1));
  }
}

export interface ElementalTarget {
  readonly element: Element | null;
  readonly affinities: Readonly<Affinities>;
}

export function affinityTo(target: ElementalTarget, element: Element | null): Affinity {
  if (!element) return 'neutral';
  const affinity = target.affinities[element];
  return element === 'void' && affinity === 'weak' ? 'neutral' : affinity;
}

export function multiplierThousandthsOf(
  { battle }: Ruleset,
  target: ElementalTarget,
  element: Element | null,
): number {
  const affinity = affinityTo(target, element);
  let voidPercent = 100;
  if (element === 'void' && affinity === 'neutral') voidPercent = battle.voidPercent.dealt;
  if (element !== 'void' && target.element === 'void') voidPercent = battle.voidPercent.taken;
  return Math.floor((battle.affinityPercent[affinity] * voidPercent) / 10);
}
