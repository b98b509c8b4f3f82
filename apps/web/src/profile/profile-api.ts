import { LOOKS, type Looks } from '@/art/looks';
import { RUN_SUMMARY, type RunSummary } from '@/boards/board-api';
import { BOARD_NAME, type BoardName } from '@/boards/board-name';

const BADGES_SHOWN = 100;

export interface Best {
  readonly rank: number;
  readonly run: RunSummary;
  readonly board: BoardName & { readonly total: number };
}

export interface Badge {
  readonly top: number;
  readonly rank: number;
  readonly board: BoardName;
}

export interface Profile {
  readonly id: string;
  readonly name: string;
  readonly level: number;
  readonly meritXp: number;
  readonly sigils: number;
  readonly seals: readonly number[];
  readonly looks: Looks;
  readonly bot: boolean;
  readonly guest: boolean;
  readonly followed: boolean;
  readonly createdAt: string;
  readonly openRun: { readonly id: string; readonly sealed: boolean } | null;
  readonly bests: readonly Best[];
  readonly badges: readonly Badge[];
}

export const PROFILE = `query Profile($name: String!) {
  player(name: $name) {
    id name level meritXp sigils seals bot guest followed createdAt ${LOOKS}
    openRun { id sealed }
    bests { rank run { ${RUN_SUMMARY} } board { total ${BOARD_NAME} } }
    badges(first: ${BADGES_SHOWN}) { top rank board { ${BOARD_NAME} } }
  }
}`;
