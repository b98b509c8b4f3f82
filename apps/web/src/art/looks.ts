import { cosmeticOf, type CosmeticSet } from '@chaosforge/content';
import type { CosmeticKind } from '@chaosforge/engine';

/** The cosmetics that someone wears, as a ticket or the API gives them. */
export type Looks = Readonly<Partial<Record<CosmeticKind, string | null>>>;

/** Nothing for an id that this page does not know, which then shows the plain look. */
export function setOf(id: string | null | undefined): CosmeticSet | undefined {
  return cosmeticOf(id)?.set;
}

export function motifFrame({ motif }: CosmeticSet): string {
  return `motif/${motif}`;
}

export function memberFrame(looks: Looks | undefined, position: string): string {
  const set = setOf(looks?.member);
  return set ? `skin/${set.id}/${position}` : `position/${position}`;
}

export function artifactTint(looks: Looks | undefined): string | undefined {
  return setOf(looks?.artifact)?.palette.main;
}

export interface BattleEffect {
  readonly colour: string;
  /** A white frame, to be tinted. */
  readonly particle: string;
}

export function effectOf(looks: Looks | undefined): BattleEffect | undefined {
  const set = setOf(looks?.effect);
  return set && { colour: set.palette.main, particle: motifFrame(set) };
}
