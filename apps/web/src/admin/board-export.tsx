import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { KINDS, LEAGUES, PERIODS } from '@/boards/address';
import { PERIOD, type Period } from '@/boards/board-api';
import { CHAPTERS } from '@/boards/chapters';
import { useBoardText } from '@/boards/use-board-text';
import { hasMessage } from '@/i18n/keys';
import { Refused } from '@/refusal/refused';
import { roman } from '@/run-view/use-game-text';
import { buttonClass } from '@/ui/button';
import { SelectField } from '@/ui/field';
import { Panel } from '@/ui/panel';
import styles from './admin.module.css';

const MODES = ['ARENA', 'CAMPAIGN', 'DAILY', 'DEPTHS', 'COMMANDERS'];
const FORMATS = { csv: 'CSV', jsonl: 'JSON Lines' };
const DEFAULTS = {
  mode: 'ARENA',
  chapter: '1',
  kind: 'SCORE',
  league: 'HUMAN',
  period: 'ALL_TIME',
  key: '',
};

const COMMANDERS = 'query ($league: League) { board: commanders(league: $league) { id total } }';
const BOARD = `query ($chapter: Int!, $mode: Mode, $kind: BoardKind, $league: League,
    $period: PeriodKind!, $key: String) {
  board: leaderboard(chapter: $chapter, mode: $mode, kind: $kind, league: $league,
    period: $period, periodKey: $key) { id total }
  periods(kind: $period, first: 100) { ${PERIOD} }
}`;

interface Found {
  readonly board: { readonly id: string; readonly total: number };
  readonly periods?: readonly Period[];
}

export function BoardExport(): ReactNode {
  const t = useTranslations();
  const text = useBoardText();
  const [chosen, setChosen] = useState(DEFAULTS);
  const ofChapter = chosen.mode !== 'COMMANDERS';
  const periods: readonly string[] = chosen.mode === 'DAILY' ? [...PERIODS, 'DAY'] : PERIODS;
  const period = periods.includes(chosen.period) ? chosen.period : DEFAULTS.period;
  const wanted = { ...chosen, period };
  const { data, error, loading, reload } = useQuery<Found>(ofChapter ? BOARD : COMMANDERS, {
    ...wanted,
    chapter: Number(chosen.chapter),
  });

  const field = (name: keyof typeof DEFAULTS, label: string, options: string[][]): ReactNode => (
    <SelectField
      label={label}
      value={wanted[name]}
      onChange={({ target }) => setChosen({ ...wanted, key: '', [name]: target.value })}
    >
      {options.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </SelectField>
  );
  const named = (
    name: 'mode' | 'kind' | 'league' | 'period',
    values: readonly string[],
  ): ReactNode => {
    const words = (value: string): string => {
      const key = `boards.${name}.${value}`;
      return hasMessage(t, key) ? t(key) : value;
    };
    const options = values.map((value) => [value, words(value)]);
    return field(name, t(`boards.${name}.label`), options);
  };
  const chapters = CHAPTERS.map(({ chapter }) => [String(chapter), roman(chapter)]);
  const keys = data?.periods?.map((past, index) => [index ? past.key : '', text.period(past)]);

  return (
    <Panel title={t('admin.export.title')}>
      <div className={styles.fields}>
        {named('mode', MODES)}
        {named('league', LEAGUES)}
        {ofChapter && (
          <>
            {field('chapter', t('admin.export.chapter'), chapters)}
            {named('kind', KINDS)}
            {named('period', periods)}
            {period !== 'ALL_TIME' && field('key', t('boards.period.which'), keys ?? [])}
          </>
        )}
      </div>
      {error && <Refused error={error} onRetry={reload} />}
      {data && (
        <div className={styles.actions} inert={loading}>
          {Object.entries(FORMATS).map(([format, name]) => (
            <a
              key={format}
              className={buttonClass()}
              href={`/api/boards/${data.board.id}/export?format=${format}`}
              download
            >
              <Glyph name="download" /> {name}
            </a>
          ))}
          <span className={styles.facts}>{t('admin.export.rows', { rows: data.board.total })}</span>
        </div>
      )}
    </Panel>
  );
}
