import { entryAt } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Backdrop, Glyph, Icon } from '@/art';
import { CHAPTERS } from '@/boards/chapters';
import { roman } from '@/run-view/roman';
import { LinkButton } from '@/ui/button';
import { Panel } from '@/ui/panel';
import { Front } from './front';
import styles from './home.module.css';
import { RaceButton } from './race-button';

const WAYS = [
  { way: 'campaign', href: '/hub' },
  { way: 'friends', href: '/race' },
  { way: 'practice', href: '/play?start=practice' },
] as const;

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
      <div className={styles.sky}>
        <Backdrop biome={entryAt(CHAPTERS, CHAPTERS.length - 1).biome} />
      </div>
      <Front chapters={CHAPTERS}>
        <div className={styles.intro}>
          <h1>{t('title')}</h1>
          <p>{t('lead')}</p>
          <div className={styles.buttons}>
            <LinkButton tone="brass" size="large" href="/play?start=arena" prefetch={false}>
              <Glyph name="fight" /> {t('play')}
            </LinkButton>
            <RaceButton />
          </div>
          <small>
            <span>{t('free')}</span>
            {WAYS.map(({ way, href }) => (
              <Link key={way} href={href} prefetch={false}>
                {t(way)}
              </Link>
            ))}
          </small>
        </div>
      </Front>
      <div className={styles.column}>
        <h2>{t('how')}</h2>
        <div className={styles.panels}>
          {FEATURES.map(({ feature, glyph, href }) => (
            <Panel
              key={feature}
              title={
                <>
                  <Glyph name={glyph} size={26} /> {t(`${feature}.title`)}
                </>
              }
            >
              <p className={styles.feature}>{t(`${feature}.text`)}</p>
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
