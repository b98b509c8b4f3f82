import { currentRuleset } from '@chaosforge/content';
import { entryAt } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Backdrop, Glyph, Icon } from '@/art';
import { roman } from '@/run-view/use-game-text';
import { LinkButton } from '@/ui/button';
import { Panel } from '@/ui/panel';
import styles from './home.module.css';
import { Showcase } from './showcase';

const IDEAS = [
  { idea: 'pack', glyph: 'satchel', href: '/codex' },
  { idea: 'fight', glyph: 'fight', href: '/play?start=practice' },
  { idea: 'prove', glyph: 'verified', href: '/leaderboards' },
] as const;

export function Home(): ReactNode {
  const t = useTranslations('home');
  const game = useTranslations('game');
  const { chapters } = currentRuleset;
  return (
    <>
      <div className={styles.hero}>
        <Backdrop biome={entryAt(chapters, chapters.length - 1).biome} />
        <div className={styles.pitch}>
          <h1>{t('title')}</h1>
          <p>{t('lead')}</p>
          <div className={styles.calls}>
            <LinkButton tone="brass" size="large" href="/play?start=arena" prefetch={false}>
              <Glyph name="fight" /> {t('play')}
            </LinkButton>
            <LinkButton href="/hub" prefetch={false}>
              {t('campaign')}
            </LinkButton>
            <LinkButton href="/play?start=practice" prefetch={false}>
              {t('practice')}
            </LinkButton>
          </div>
          <small>{t('free')}</small>
        </div>
        <Showcase />
      </div>
      <div className={styles.more}>
        <div className={styles.ideas}>
          {IDEAS.map(({ idea, glyph, href }) => (
            <Panel
              key={idea}
              title={
                <>
                  <Glyph name={glyph} size={26} /> {t(`${idea}.title`)}
                </>
              }
            >
              <p>{t(`${idea}.text`)}</p>
              <LinkButton size="small" href={href} prefetch={false}>
                {t(`${idea}.link`)}
              </LinkButton>
            </Panel>
          ))}
        </div>
        <h2>{t('tower')}</h2>
        <ol className={styles.tower}>
          {chapters.map(({ chapter, biome, encounters }) => {
            const lord = encounters.flat().findLast((foe) => typeof foe !== 'string');
            return (
              <li key={chapter}>
                <Backdrop biome={biome} />
                {lord && (
                  <Icon
                    kind="monster"
                    id={lord.id}
                    size={84}
                    label={game(`monster.${lord.id}.name`)}
                  />
                )}
                <span>
                  {roman(chapter)} · {game(`biome.${biome}.name`)}
                </span>
              </li>
            );
          })}
        </ol>
        <LinkButton tone="quiet" href="/runs/file" prefetch={false} className={styles.file}>
          <Glyph name="upload" /> {t('file')}
        </LinkButton>
      </div>
    </>
  );
}
