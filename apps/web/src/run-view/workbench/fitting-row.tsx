import { describeWare } from '@chaosforge/content';
import { moduleCostOf, priceOf, type Refusal } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { WareIcon } from '@/art';
import { Button } from '@/ui/button';
import { Ochl } from '../amounts';
import { Lines } from '../cards/card';
import { ChangePreview } from '../cards/change-preview';
import { NextLevel } from '../cards/fitting-card';
import { dryRun } from '../consequences';
import { useGameText } from '../use-game-text';
import { ownedFittingsOf, type GearContext, type OwnedFitting } from './inventory';
import styles from './workbench.module.css';

type FittingRowProps = GearContext & OwnedFitting & { readonly misfit: Refusal | null };

export function FittingRow({
  state,
  gear,
  onAction,
  fitting,
  host,
  misfit,
}: FittingRowProps): ReactNode {
  const t = useTranslations('bench');
  const game = useGameText();
  const [choosingCopy, setChoosingCopy] = useState(false);
  const { rules } = state;
  const { spec, tier, uid } = fitting;
  const fitted = host === gear;
  const move = fitted
    ? ({ type: 'detach', fitting: uid } as const)
    : ({ type: 'attach', fitting: uid, gear: gear.uid } as const);
  const upgradable = rules.workbench.paidUpgrades && tier < rules.workbench.levelMax;
  const copies = ownedFittingsOf(state).filter(
    (other) => other.fitting.spec === spec && other.fitting !== fitting,
  );
  const where = (on: OwnedFitting['host']): string =>
    on ? t('onGear', { gear: game.ware(on.spec) }) : t('inStash');
  const facts = [
    t('level', { level: tier }),
    spec.kind === 'part'
      ? game.word(`socket.${spec.socket}`)
      : t('costs', { cost: moduleCostOf(rules, fitting, gear) }),
    ...(fitted ? [] : [where(host)]),
  ];

  return (
    <li className={clsx(styles.row, misfit && styles.misfit)}>
      <WareIcon spec={spec} size={40} />
      <div className={styles.about}>
        <b>{game.ware(spec)}</b> <span className={styles.quiet}>{facts.join(' · ')}</span>
        <Lines lines={describeWare(rules, spec, tier).map(game.say)} />
        {misfit && <p className={styles.quiet}>{game.word(`refusal.${misfit}`)}</p>}
        <div className={styles.buttons}>
          {onAction && fitted && (
            <Button size="small" onClick={() => onAction(move)}>
              {t('detach')}
            </Button>
          )}
          {onAction && !fitted && !misfit && (
            <Button size="small" tone="brass" onClick={() => onAction(move)}>
              {t('attach')}
            </Button>
          )}
          {onAction && !misfit && (
            <ChangePreview before={state} after={dryRun(state, [move]).state} />
          )}
        </div>
        <div className={styles.buttons}>
          {upgradable && (
            <Button
              size="small"
              disabled={!onAction}
              aria-expanded={choosingCopy}
              onClick={() => setChoosingCopy(!choosingCopy)}
            >
              {t('upgrade')} <Ochl amount={priceOf(state, fitting)} />
            </Button>
          )}
        </div>
        {choosingCopy && upgradable && (
          <div className={styles.copies}>
            <NextLevel rules={rules} fitting={fitting} />
            <p className={styles.quiet}>{t(copies.length > 0 ? 'chooseCopy' : 'needsCopy')}</p>
            {copies.map((copy) => {
              const upgrade = { type: 'upgrade', fitting: uid, copy: copy.fitting.uid } as const;
              return (
                <div key={copy.fitting.uid} className={styles.buttons}>
                  <Button
                    size="small"
                    tone="danger"
                    onClick={() => {
                      onAction?.(upgrade);
                      setChoosingCopy(false);
                    }}
                  >
                    {t('level', { level: copy.fitting.tier })} · {where(copy.host)}
                  </Button>
                  <ChangePreview before={state} after={dryRun(state, [upgrade]).state} />
                </div>
              );
            })}
          </div>
        )}
      </div>
    </li>
  );
}
