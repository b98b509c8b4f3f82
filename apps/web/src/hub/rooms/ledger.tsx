import { ListLedger, type Currency, type ListLedgerQuery } from '@chaosforge/client/hub';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { batchOf, GrowingList, type Batch } from '@/boards/growing-list';
import { entriesOf } from '@/i18n/entries';
import { Segmented } from '@/ui/segmented';
import { Amount } from '../parts';
import styles from './ledger.module.css';
import { RoomDialog, type RoomProps } from './room';

const COINS = { OCHL: 'ochl', SIGILS: 'sigil', GOLD: 'gold', MERIT: 'merit' } as const;

type Row = ListLedgerQuery['ledger']['nodes'][number];

async function readRows(currency: Currency | null, after: string | null): Promise<Batch<Row>> {
  return batchOf((await request(ListLedger, { currency, after })).ledger);
}

export function Ledger({ title }: RoomProps): ReactNode {
  const t = useTranslations('hub');
  const [shown, setShown] = useState<Currency | 'ALL'>('ALL');
  const options = entriesOf(COINS).map(([value, coin]) => ({ value, label: t(`coin.${coin}`) }));
  return (
    <RoomDialog title={title} narrow>
      <Segmented<Currency | 'ALL'>
        label={t('ledger.currency')}
        value={shown}
        onChange={setShown}
        options={[{ value: 'ALL', label: t('ledger.all') }, ...options]}
      />
      <GrowingList
        key={shown}
        load={(after) => readRows(shown === 'ALL' ? null : shown, after)}
        empty={t('ledger.empty')}
      >
        {(rows) => <Rows rows={rows} />}
      </GrowingList>
    </RoomDialog>
  );
}

function Rows({ rows }: { readonly rows: readonly Row[] }): ReactNode {
  const t = useTranslations('hubText.ledger');
  const format = useFormatter();
  // It is never rendered on the server, so it can use the reader's own zone.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const when = { dateStyle: 'medium', timeStyle: 'short', timeZone } as const;
  return (
    <ol className={styles.rows}>
      {rows.map(({ currency, amount, kind, cause, createdAt }) => (
        <li key={`${cause} ${currency}`} data-gain={amount > 0}>
          <span>
            {t.has(kind) ? t(kind) : kind}
            <time dateTime={createdAt}>{format.dateTime(new Date(createdAt), when)}</time>
          </span>
          <Amount of={COINS[currency]} count={amount} signed />
        </li>
      ))}
    </ol>
  );
}
