import { FindBoard } from '@chaosforge/client/admin';
import { BOARD_MODES, MODES } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { hasChapters, KINDS, LEAGUES, PERIODS, type Address } from '@/boards/address';
import { CHAPTERS } from '@/boards/chapters';
import { useBoardText } from '@/boards/use-board-text';
import { Refused } from '@/refusal/refused';
import { roman } from '@/run-view/roman';
import { buttonClass } from '@/ui/button';
import { SelectField } from '@/ui/field';
import { Panel } from '@/ui/panel';
import styles from './admin.module.css';

const FORMATS = { csv: 'CSV', jsonl: 'JSON Lines' };

type Choice = Pick<Address, 'mode' | 'kind' | 'league' | 'period' | 'key'> & { chapter: number };
const DEFAULTS: Choice = {
  mode: 'ARENA',
  chapter: 1,
  kind: 'SCORE',
  league: 'HUMAN',
  period: 'ALL_TIME',
};

export function BoardExport(): ReactNode {
  const t = useTranslations();
  const text = useBoardText();
  const [chosen, setChosen] = useState(DEFAULTS);
  const mode = hasChapters(chosen.mode) ? chosen.mode : undefined;
  const periods = [...PERIODS, ...(mode && MODES[mode].hasDayBoard ? (['DAY'] as const) : [])];
  const period = periods.includes(chosen.period) ? chosen.period : DEFAULTS.period;
  const wanted = { ...chosen, period };
  const { data, error, loading, reload } = useQuery(FindBoard, {
    ...wanted,
    mode,
    commanders: !mode,
  });
  const board = data?.leaderboard ?? data?.commanders;

  const field = <Name extends keyof Choice>(
    name: Name,
    label: string,
    values: readonly Choice[Name][],
    textOf: (value: Choice[Name], index: number) => string | undefined,
  ): ReactNode => (
    <SelectField
      label={label}
      value={wanted[name] ?? ''}
      onChange={({ target }) =>
        setChosen({ ...wanted, key: undefined, [name]: values[target.selectedIndex] })
      }
    >
      {values.map((value, index) => (
        <option key={index} value={value ?? ''}>
          {textOf(value, index)}
        </option>
      ))}
    </SelectField>
  );
  const chapters = CHAPTERS.map(({ chapter }) => chapter);
  // The current period is asked for without a key.
  const keys = data?.periods?.map(({ key }, index) => (index ? key : undefined)) ?? [];
  const periodNames = data?.periods?.map(text.period);

  return (
    <Panel title={t('admin.export.title')}>
      <div className={styles.fields}>
        {field('mode', t('boards.mode.label'), [...BOARD_MODES, 'COMMANDERS'], (one) =>
          t(`boards.mode.${one}`),
        )}
        {field('league', t('boards.league.label'), LEAGUES, (one) => t(`boards.league.${one}`))}
        {mode && (
          <>
            {field('chapter', t('admin.export.chapter'), chapters, roman)}
            {field('kind', t('boards.kind.label'), KINDS, (one) => t(`boards.kind.${one}`))}
            {field('period', t('boards.period.label'), periods, (one) => t(`boards.period.${one}`))}
            {period !== 'ALL_TIME' &&
              field('key', t('boards.period.which'), keys, (_, index) => periodNames?.[index])}
          </>
        )}
      </div>
      {error && <Refused error={error} onRetry={reload} />}
      {board && (
        <div className={styles.actions} inert={loading}>
          {Object.entries(FORMATS).map(([format, name]) => (
            <a
              key={format}
              className={buttonClass()}
              href={`/api/boards/${board.id}/export?format=${format}`}
              download
            >
              <Glyph name="download" /> {name}
            </a>
          ))}
          <span className={styles.facts}>{t('admin.export.rows', { rows: board.total })}</span>
        </div>
      )}
    </Panel>
  );
}
