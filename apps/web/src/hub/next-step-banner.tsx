import { entryAt } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Backdrop, Glyph, Icon } from '@/art';
import { Ambience } from '@/art/wearing';
import { useChapterName } from '@/boards/use-chapter-name';
import { Button } from '@/ui/button';
import { nextChapterOf, nextStepOf, type ChapterWithFees, type Room, type Step } from './progress';
import styles from './next-step-banner.module.css';
import type { Hub } from './hub-types';
import { Portrait } from './parts';
import type { RunStarter } from './use-run-starter';

const LONE_OCHLER = [{ id: 0, position: 'ochler', special: false }];

interface NextStepBannerProps extends RunStarter {
  readonly hub: Hub | null;
  readonly chapters: readonly ChapterWithFees[];
  readonly onOpenRoom: (room: Room) => void;
  /** With no chapter, it opens on the Depths. */
  readonly onSelectSquad: (chapter?: number) => void;
}

/** The suggested step, over a picture of the squad and the next chapter's boss. */
export function NextStepBanner(props: NextStepBannerProps): ReactNode {
  const { hub, chapters, onOpenRoom, onSelectSquad, startRun, starting } = props;
  const t = useTranslations('hub.next');
  const nameOf = useChapterName();
  const step = nextStepOf(hub, chapters);
  const nextChapter = hub?.firstTrialDone ? nextChapterOf(hub.seals, chapters.length) : 1;
  const chapter = entryAt(chapters, nextChapter - 1);
  const squad = hub?.roster.filter(({ id }) => hub.squad.includes(id)) ?? LONE_OCHLER;

  const roomOfStep: Partial<Record<Step, Room>> = {
    recruit: 'roster',
    quests: 'quests',
    achievements: 'achievements',
    gifts: 'gifts',
  };
  const room = roomOfStep[step];
  function takeStep(): void {
    if (room) onOpenRoom(room);
    else if (step === 'firstTrial') startRun({ mode: 'CAMPAIGN', chapter: 1 });
    else if (step === 'resume') startRun();
    else if (step === 'arena') startRun({ mode: 'ARENA', chapter: nextChapter });
    else if (step === 'campaign') onSelectSquad(nextChapter);
    else if (step === 'depths') onSelectSquad();
  }

  return (
    <section className={styles.banner} aria-label={t('label')} data-step={step}>
      <Backdrop biome={chapter.biome} />
      <Ambience id={hub?.looks.theme} />
      <div className={styles.text}>
        <small>{t('label')}</small>
        <h2>{step === 'campaign' ? nameOf(chapter) : t(`${step}.title`)}</h2>
        <p>{t(`${step}.text`)}</p>
        <div className={styles.buttons}>
          <Button
            tone="brass"
            size="large"
            aria-disabled={starting || step === 'verdict'}
            onClick={takeStep}
          >
            {!room && <Glyph name={step === 'verdict' ? 'clock' : 'fight'} />} {t(`${step}.verb`)}
          </Button>
          {(room ?? step === 'arena') && (
            <Button onClick={() => onSelectSquad(nextChapter)}>
              <Glyph name="fight" /> {t('campaign.verb')}
            </Button>
          )}
        </div>
      </div>
      <div className={styles.scene} aria-hidden>
        <div className={styles.squad} style={{ '--count': squad.length }}>
          {squad.map(({ id, position, special }) => (
            <Portrait key={id} position={position} special={special} />
          ))}
        </div>
        {chapter.boss && <Icon kind="monster" id={chapter.boss} className={styles.boss} />}
      </div>
    </section>
  );
}
