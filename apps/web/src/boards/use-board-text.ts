import type { BoardKind, PeriodFragment, RunSummaryFragment } from '@chaosforge/client/fragments';
import { TICKS_PER_SECOND } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

export interface BoardText {
  /** Battle ticks as minutes and seconds, exact to the tick. */
  readonly time: (ticks: number) => string;
  /** A score, a time or an amount of merit: whatever a board of that kind ranks by. */
  readonly value: (kind: BoardKind | null, value: number) => string;
  readonly result: (kind: BoardKind | null, run: RunSummaryFragment) => string;
  readonly period: (period: PeriodFragment) => string;
  /** The share of a board down to a rank, rounded up so that it never flatters. */
  readonly topShare: (rank: number, total: number) => string;
}

export function useBoardText(): BoardText {
  const t = useTranslations('boards');
  const format = useFormatter();

  const time: BoardText['time'] = (ticks) => {
    const seconds = format.number((ticks % TICKS_PER_MINUTE) / TICKS_PER_SECOND, {
      minimumIntegerDigits: 2,
      minimumFractionDigits: 2,
    });
    return `${Math.floor(ticks / TICKS_PER_MINUTE)}:${seconds}`;
  };
  const value: BoardText['value'] = (kind, amount) =>
    kind === 'CLEAR_TIME' ? time(amount) : format.number(amount);

  return {
    time,
    value,
    result: (kind, { result }) =>
      result ? value(kind, kind === 'CLEAR_TIME' ? result.battleTicks : result.score) : '',
    period: ({ kind, key, name, startsAt }) => {
      if (startsAt === null) return t('period.ALL_TIME');
      if (name) return name;
      // A day, or a season that does not start with a quarter.
      if (!/[QW]/.test(key)) return format.dateTime(new Date(startsAt), { dateStyle: 'medium' });
      const [year = '', number = ''] = key.split(/-[QW]/);
      return t(kind === 'WEEK' ? 'periodName.WEEK' : 'periodName.SEASON', {
        year,
        number: Number(number),
      });
    },
    topShare: (rank, total) => {
      const digits = { maximumSignificantDigits: 2, roundingMode: 'ceil' } as const;
      return t('top', { share: format.number(rank / total, { style: 'percent', ...digits }) });
    },
  };
}
