import { isBroken, isItem, type RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { useControls, usePointer } from '../controls';
import pointing from './pointer.module.css';
import styles from './stash.module.css';
import { Badges, Thumbnail, WareButton } from './ware-button';

export function StashView({ state }: { readonly state: RunState }): ReactNode {
  const t = useTranslations('run');
  const controls = useControls();
  const pointer = usePointer();
  const { stash, stashSlots } = state;
  return (
    <section
      className={clsx(styles.stash, pointer?.stash && pointing.ring)}
      aria-label={t('stash')}
      data-drop="stash"
    >
      <p className={styles.title}>
        <Glyph name="stash" size={20} />
        <span>{t('stash')}</span>
      </p>
      <div className={styles.slots}>
        {stash.map((goods) => (
          <WareButton
            key={goods.uid}
            state={state}
            goods={goods}
            source={{ uid: goods.uid }}
            placement="top"
            className={styles.slot}
          >
            <Thumbnail spec={goods.spec} broken={isItem(goods) && isBroken(goods)} />
            <Badges goods={goods} />
          </WareButton>
        ))}
        {Array.from({ length: stashSlots - stash.length }, (_, slot) => (
          <span key={slot} className={styles.slot} onClick={controls?.tapStash} />
        ))}
      </div>
    </section>
  );
}
