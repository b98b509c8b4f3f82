import type { ChapterSpec } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import { useGameText } from '@/run-view';
import { LinkButton } from '@/ui/button';
import { Panel } from '@/ui/panel';
import styles from './lobby.module.css';

/** Stands in place of the draft where the day lends everybody the same squad. */
export function DaySquad({ spec }: { readonly spec: ChapterSpec }): ReactNode {
  const t = useTranslations('play.lobby');
  const game = useGameText();
  const study = (
    <LinkButton size="small" href="/daily" prefetch={false}>
      {t('study')}
    </LinkButton>
  );
  return (
    <Panel title={t('daySquad')} actions={study}>
      <ul className={styles.pool}>
        {spec.draft.usual.map((position, place) => (
          <li key={place}>
            <Icon kind="position" id={position} size={44} />
            <p>
              <b>{game.word(`position.${position}.name`)}</b>
              {game.word(`position.${position}.role`)}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
