import type { Goods, RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Ochl, roman, useGameText } from '@/run-view';
import { ChangePreview } from '@/run-view/cards/change-preview';
import { dryRun } from '@/run-view/consequences';
import type { GoodsSource } from '@/run-view/controls';
import { RowPicture } from '@/run-view/table/ware-button';
import { useMemberName } from '@/run-view/use-member-name';
import { Dialog } from '@/ui/dialog';
import { spotOf, joinActionsOf } from './hand';
import styles from './partner-dialog.module.css';

interface PartnerDialogProps {
  readonly title: string;
  readonly state: RunState;
  readonly source: GoodsSource;
  readonly partners: readonly Goods[];
  readonly onChoose: (partner: Goods) => void;
  readonly onClose: () => void;
}

/** All that the held thing can be merged with or fitted to, each with what would come of it. */
export function PartnerDialog(props: PartnerDialogProps): ReactNode {
  const { title, state, source, partners, onChoose, onClose } = props;
  const t = useTranslations('run');
  const game = useGameText();
  const nameOf = useMemberName(state);
  const rows = partners
    .map((goods) => ({ goods, ...dryRun(state, joinActionsOf(state, source, goods)) }))
    .sort((one, other) => Number(!one.state) - Number(!other.state));
  return (
    <Dialog title={title} aside={<Ochl amount={state.reserve} />} onClose={onClose}>
      <ul className={styles.partners}>
        {rows.map(({ goods, state: after, refusal }, index) => {
          const member = spotOf(state, goods.uid)?.member;
          const price = state.reserve - (after ?? state).reserve;
          return (
            <li key={goods.uid}>
              <button
                type="button"
                aria-disabled={refusal !== null}
                data-autofocus={index === 0 ? '' : undefined}
                onClick={() => refusal === null && onChoose(goods)}
              >
                <RowPicture goods={goods} />
                <span className={styles.about}>
                  <span>
                    <b>{`${game.ware(goods.spec)} ${goods.tier > 1 ? roman(goods.tier) : ''}`}</b>
                    {` · ${member === undefined ? t('stash') : nameOf(member)}`}
                  </span>
                  <ChangePreview before={state} after={after} />
                  {refusal && <small>{game.word(`refusal.${refusal}`)}</small>}
                </span>
                {price > 0 && <Ochl amount={price} short={price > state.reserve} />}
              </button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
