import { entryAt } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Backdrop, Glyph, Icon } from '@/art';
import { CHAPTERS } from '@/boards/chapters';
import { roman } from '@/run-view/use-game-text';
import { LinkButton } from '@/ui/button';
import { Panel } from '@/ui/panel';
import styles from './home.module.css';
import { Showcase } from './showcase';

const FEATURES = [
  { feature: 'pack', glyph: 'satchel', href: '/codex' },
  { feature: 'fight', glyph: 'fight', href: '/play?start=practice' },
  { feature: 'prove', glyph: 'verified', href: '/leaderboards' },
] as const;

export function Home(): ReactNode {
  const t = useTranslations('home');
  const game = useTranslations('game');
  return (
    <>
      <div className={styles.hero}>
        <Backdrop biome={entryAt(CHAPTERS, CHAPTERS.length - 1).biome} />
        <div className={styles.intro}>
          <h1>{t('title')}</h1>
          <p>{t('lead')}</p>
          <div className={styles.buttons}>
            <LinkButton tone="brass" size="large" href="/play?start=arena" prefetch={false}>
              <Glyph name="fight" /> {t('play')}
            </LinkButton>
            <LinkButton href="/race" prefetch={false} className={styles.race}>
              <Glyph name="players" /> {t('race')}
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
        <div className={styles.features}>
          {FEATURES.map(({ feature, glyph, href }) => (
            <Panel
              key={feature}
              title={
                <>
                  <Glyph name={glyph} size={26} /> {t(`${feature}.title`)}
                </>
              }
            >
              <p>{t(`${feature}.text`)}</p>
              <LinkButton size="small" href={href} prefetch={false}>
                {t(`${feature}.link`)}
              </LinkButton>
            </Panel>
          ))}
        </div>
        <h2>{t('tower')}</h2>
        <ol className={styles.tower}>
          {CHAPTERS.map(({ chapter, biome, boss }) => (
            <li key={chapter}>
              <Backdrop biome={biome} />
              {boss && (
                <Icon kind="monster" id={boss} size={84} label={game(`monster.${boss}.name`)} />
              )}
              <span>
                {roman(chapter)} · {game(`biome.${biome}.name`)}
              </span>
            </li>
          ))}
        </ol>
        <LinkButton tone="quiet" href="/runs/file" prefetch={false} className={styles.file}>
          <Glyph name="upload" /> {t('file')}
        </LinkButton>
      </div>
    </>
  );
}
