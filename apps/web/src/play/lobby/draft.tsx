import type { ChapterSpec, Position } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import { useGameText } from '@/run-view/use-game-text';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import styles from './lobby.module.css';

interface DraftProps {
  readonly draft: ChapterSpec['draft'];
  readonly condensers: readonly Position[];
  readonly squad: readonly Position[];
  readonly onChange: (squad: readonly Position[]) => void;
  /** What stands under the pool. */
  readonly children?: ReactNode;
}

/** How many of each position to take out of the chapter's pool. */
export function Draft({ draft, condensers, squad, onChange, children }: DraftProps): ReactNode {
  const t = useTranslations('play.lobby');
  const game = useGameText();
  const count = (list: readonly Position[], position: Position): number =>
    list.filter((other) => other === position).length;
  return (
    <Panel
      title={t('draft')}
      actions={<b role="status">{t('drafted', { count: squad.length, size: draft.size })}</b>}
    >
      <ul className={styles.pool}>
        {[...new Set(draft.pool)].map((position) => {
          const name = game.word(`position.${position}.name`);
          const taken = count(squad, position);
          const full = squad.length === draft.size || taken === count(draft.pool, position);
          return (
            <li key={position}>
              <Icon kind="position" id={position} size={44} />
              <p>
                <b>{name}</b>
                {game.word(`position.${position}.role`)}
              </p>
              <span className={styles.stepper} data-repeatable>
                <Button
                  size="small"
                  aria-label={t('dismiss', { name })}
                  aria-disabled={taken === 0}
                  onClick={() =>
                    taken > 0 && onChange(squad.toSpliced(squad.lastIndexOf(position), 1))
                  }
                >
                  −
                </Button>
                <b>{taken}</b>
                <Button
                  size="small"
                  aria-label={t('recruit', { name })}
                  aria-disabled={full}
                  onClick={() => !full && onChange([...squad, position])}
                >
                  +
                </Button>
              </span>
            </li>
          );
        })}
      </ul>
      {!squad.some((position) => condensers.includes(position)) && (
        <Notice tone="warn">{t('noOchler')}</Notice>
      )}
      {children}
    </Panel>
  );
}
