export const CARD_SIZE = { width: 1200, height: 630 };

/** What `/cards/KIND?id=ID` can be about. */
export type CardKind = 'page' | 'run' | 'race' | 'player';

export interface PodiumStep {
  readonly place: number;
  readonly name: string;
  readonly points: string;
}

/** All that a card shows, as plain data, so that equal cards are drawn once. */
export interface Card {
  /** Whose picture lies behind it. */
  readonly chapter: number;
  readonly title: string;
  readonly line: string;
  /** A large number, and what it is. */
  readonly figure?: { readonly value: string; readonly label: string };
  /** Best first. */
  readonly podium?: readonly PodiumStep[];
}
