import { ReadItemStats, type ReadItemStatsQuery } from '@chaosforge/client/run-search';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { Icon } from '@/art';
import { useRulesetName } from '@/boards/ruleset-names';
import { Refused } from '@/refusal/refused';
import { useKeptForBack } from '@/shell/kept-for-back';
import { Button } from '@/ui/button';
import { Loading } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import styles from './browse.module.css';
import type { SetFilter, Search } from './search';

const ROWS_AT_FIRST = 12;
const COLUMNS = ['pickRate', 'clearRate'] as const;

type ItemStats = ReadItemStatsQuery['itemStats'];

interface RatesProps {
  readonly search: Search;
  readonly setFilter: SetFilter;
  /** The items that have a name and a picture here. */
  readonly known: readonly string[];
}

function Table({ stats, search, setFilter, known }: RatesProps & { stats: ItemStats }): ReactNode {
  const t = useTranslations('runs.rates');
  const name = useTranslations('game.item');
  const format = useFormatter();
  const [order, setOrder] = useState<(typeof COLUMNS)[number]>('pickRate');
  const [expanded, setExpanded] = useState(false);
  const rows = stats.items
    .filter(({ item }) => known.includes(item))
    .sort((a, b) => b[order] - a[order] || b.picks - a.picks);
  const shown = rows.filter(
    ({ item }, at) => expanded || at < ROWS_AT_FIRST || item === search.item,
  );
  return (
    <>
      <p className="text-note">
        {t('lead', { runs: stats.runs, rate: stats.clears / stats.runs })}
      </p>
      <table className={styles.rates}>
        <thead>
          <tr>
            <th scope="col">{t('item')}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" aria-sort={column === order ? 'descending' : undefined}>
                <button type="button" onClick={() => setOrder(column)}>
                  {t(column)}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ item, ...row }) => (
            <tr key={item} title={t('picks', { runs: row.picks })}>
              <th scope="row">
                <button
                  type="button"
                  aria-pressed={item === search.item}
                  onClick={() => setFilter('item', item === search.item ? '' : item)}
                >
                  <Icon kind="item" id={item} size={28} /> {name(`${item}.name`)}
                </button>
              </th>
              {COLUMNS.map((column) => (
                <td key={column} style={{ backgroundSize: `${100 * row[column]}% 3px` }}>
                  {format.number(row[column], { style: 'percent' })}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > ROWS_AT_FIRST && (
        <Button
          tone="quiet"
          size="small"
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {t(expanded ? 'fewer' : 'all')}
        </Button>
      )}
    </>
  );
}

/** How often each item is taken into battle, and how those runs end. Its rows narrow the search. */
export function ItemRates(props: RatesProps): ReactNode {
  const t = useTranslations('runs.rates');
  const rulesetName = useRulesetName();
  const { ruleset, chapter, mode } = props.search;
  const { data, error, reload } = useKeptForBack(
    'item rates',
    useQuery(ReadItemStats, { ruleset, chapter, mode }),
  );
  const stats = data?.itemStats;
  return (
    <Panel
      title={t('title')}
      actions={stats && <small className="text-dim">{rulesetName(stats.ruleset)}</small>}
    >
      {error && <Refused error={error} onRetry={reload} />}
      {!stats && !error && <Loading />}
      {stats?.runs === 0 && <p className="text-note">{t('none')}</p>}
      {stats && stats.runs > 0 && <Table stats={stats} {...props} />}
    </Panel>
  );
}
