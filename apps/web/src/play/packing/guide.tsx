import type { RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { useStored } from '@/ui/use-stored';
import styles from './guide.module.css';

/** One idea for each of the first floors. The style sheet points at what each is about. */
const LESSONS = ['pack', 'neighbours', 'weakness'] as const;

/** The browser remembers how many lessons have been read, so each is given once. */
function useLessonsRead(): [number, (count: number) => void] {
  const [read, setRead] = useStored('guide');
  return [Number(read) || 0, (count) => setRead(String(count))];
}

export function Guide({ state }: { readonly state: RunState }): ReactNode {
  const t = useTranslations('play.guide');
  const [read, setRead] = useLessonsRead();
  const step = state.floorsWon;
  const lesson = read <= step ? LESSONS[step] : undefined;

  useEffect(() => {
    if (read < step && read < LESSONS.length) setRead(step);
  });

  if (!lesson) return null;
  return (
    <aside className={styles.guide} aria-label={t('title')} data-lesson={lesson}>
      <h2>
        <small>{t('step', { step: step + 1, steps: LESSONS.length })}</small> {t(`${lesson}.title`)}
      </h2>
      <p>{t(`${lesson}.text`)}</p>
      <div>
        <Button size="small" tone="quiet" onClick={() => setRead(LESSONS.length)}>
          {t('skip')}
        </Button>
        <Button size="small" onClick={() => setRead(step + 1)}>
          {t('next')}
        </Button>
      </div>
    </aside>
  );
}
