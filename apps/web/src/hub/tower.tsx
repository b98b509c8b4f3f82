import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import type { Chapter } from '@/boards/chapters';
import { useChapterName } from '@/boards/use-chapter-name';
import { roman } from '@/run-view/roman';
import { nextChapterOf } from './progress';
import styles from './tower.module.css';
import { useHubScreen } from './use-hub';

interface TowerProps {
  readonly chapters: readonly Chapter[];
  readonly onSelectSquad: (chapter: number) => void;
}

/** The chapters and their seals. With the last seal, a glimpse of the chapter after it. */
export function Tower({ chapters, onSelectSquad }: TowerProps): ReactNode {
  const t = useTranslations('hub.tower');
  const nameOf = useChapterName();
  const { hub, say } = useHubScreen();
  const nextChapter = nextChapterOf(hub.seals, chapters.length);
  return (
    <>
      <ol className={styles.tower} aria-label={t('label')}>
        {chapters.map((spec) => {
          const { chapter } = spec;
          const state = hub.seals.includes(chapter)
            ? 'held'
            : chapter > nextChapter
              ? 'shut'
              : 'open';
          const label = t(state, { chapter: nameOf(spec), before: roman(chapter - 1) });
          return (
            <li key={chapter}>
              <button
                type="button"
                aria-label={label}
                title={label}
                data-state={state}
                data-opens={chapter === nextChapter ? 'squad' : undefined}
                onClick={() => (state === 'shut' ? say(label) : onSelectSquad(chapter))}
              >
                {state === 'held' && <Icon kind="currency" id="seal" />}
                {state !== 'held' && <Glyph name={state === 'open' ? 'fight' : 'lock'} />}
                {roman(chapter)}
              </button>
            </li>
          );
        })}
      </ol>
      {hub.seals.includes(chapters.length) && (
        <section className={styles.teaser}>
          <Icon kind="hub" id="teaser" size={64} />
          <div>
            <h2>{t('teaserTitle', { chapter: roman(chapters.length + 1) })}</h2>
            <p>{t('teaser')}</p>
          </div>
        </section>
      )}
    </>
  );
}
