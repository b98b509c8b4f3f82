'use client';

import type { Action, RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Icon } from '@/art';
import { Dialog } from '@/ui/dialog';
import { Segmented } from '@/ui/segmented';
import { useKeys } from '@/ui/use-keys';
import { Ochl } from '../amounts';
import { holderOf } from '../figures';
import { RowPicture } from '../table/ware-button';
import { useGameText } from '../use-game-text';
import { gearOf, type Filter } from './inventory';
import { FittingsTab } from './fittings-tab';
import { GearDrawing } from './gear-drawing';
import { GearTab } from './gear-tab';
import styles from './workbench.module.css';

export type BenchTab = 'gear' | 'fittings';

interface WorkbenchProps {
  readonly state: RunState;
  readonly onClose: () => void;
  /** Without it the workbench is read-only. */
  readonly onAction?: (action: Action) => void;
  readonly firstTab?: BenchTab;
  /** The uid of the gear to open on. */
  readonly firstGear?: number;
}

const withKey = (label: string, key: string): ReactNode => (
  <>
    {label} <kbd>{key}</kbd>
  </>
);

export function Workbench({
  state,
  onClose,
  onAction,
  firstTab = 'gear',
  firstGear,
}: WorkbenchProps): ReactNode {
  const t = useTranslations('bench');
  const game = useGameText();
  const [tab, setTab] = useState(firstTab);
  const [chosen, setChosen] = useState(firstGear);
  const [filter, setFilter] = useState<Filter>(null);
  const rail = gearOf(state);
  const gear = rail.find(({ uid }) => uid === chosen) ?? rail[0];

  const toggle = (wanted: BenchTab) => () => (tab === wanted ? onClose() : setTab(wanted));
  useKeys({ u: toggle('gear'), e: toggle('fittings') }, { inDialog: true });

  return (
    <Dialog wide title={t('title')} onClose={onClose}>
      <div className={styles.top}>
        <Segmented<BenchTab>
          label={t('title')}
          value={tab}
          onChange={setTab}
          options={[
            { value: 'gear', label: withKey(t('gearTab'), 'U') },
            { value: 'fittings', label: withKey(t('fittingsTab'), 'E') },
          ]}
        />
        {onAction ? <Ochl amount={state.reserve} /> : <span>{t('readOnly')}</span>}
      </div>
      {!gear && <p>{t('noGear')}</p>}
      {gear && (
        <div className={styles.bench}>
          <div className={styles.rail} role="group" aria-label={t('gearTab')}>
            {rail.map((item) => {
              const holder = holderOf(state, item.uid);
              return (
                <button
                  key={item.uid}
                  type="button"
                  aria-pressed={item === gear}
                  onClick={() => {
                    setChosen(item.uid);
                    setFilter(null);
                  }}
                >
                  <RowPicture goods={item} />
                  <span className={styles.gearName}>{game.ware(item.spec)}</span>
                  {holder && (
                    <Icon
                      kind="position"
                      id={holder.spec.id}
                      size={20}
                      label={game.word(`position.${holder.spec.id}.name`)}
                    />
                  )}
                </button>
              );
            })}
          </div>
          <GearDrawing
            state={state}
            gear={gear}
            filter={filter}
            onFilter={(wanted) => {
              setFilter(wanted);
              setTab('fittings');
            }}
          />
          {tab === 'gear' ? (
            <GearTab state={state} gear={gear} onAction={onAction} />
          ) : (
            <FittingsTab
              state={state}
              gear={gear}
              onAction={onAction}
              filter={filter}
              onFilter={setFilter}
            />
          )}
        </div>
      )}
    </Dialog>
  );
}
