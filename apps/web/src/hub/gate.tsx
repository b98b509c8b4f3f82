import { entryAt } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { Backdrop, Glyph, Icon } from '@/art';
import { Ambience } from '@/art/wearing';
import { useChapterName } from '@/boards/use-chapter-name';
import { Button } from '@/ui/button';
import { frontierOf, nextStepOf, type Destination, type Room, type Step } from './agenda';
import styles from './gate.module.css';
import type { Hub } from './hub-api';
import { Portrait } from './parts';
import type { Departure } from './use-departure';

const LONE_OCHLER = [{ id: 0, position: 'ochler', special: false }];

interface GateProps extends Departure {
  readonly hub: Hub | null;
  readonly chapters: readonly Destination[];
  readonly onEnter: (room: Room) => void;
  /** With no chapter, it opens on the Depths. */
  readonly onMuster: (chapter?: number) => void;
}

/** The squad before the next chapter and its lord, and the one thing to do next. */
export function Gate(props: GateProps): ReactNode {
  const { hub, chapters, onEnter, onMuster, depart, departing } = props;
  const t = useTranslations('hub.next');
  const nameOf = useChapterName();
  const step = nextStepOf(hub, chapters);
  const frontier = hub?.firstTrialDone ? frontierOf(hub.seals, chapters.length) : 1;
  const chapter = entryAt(chapters, frontier - 1);
  const squad = hub?.roster.filter(({ id }) => hub.squad.includes(id)) ?? LONE_OCHLER;

  const errands: Partial<Record<Step, Room>> = {
    recruit: 'roster',
    quests: 'quests',
    achievements: 'achievements',
    gifts: 'gifts',
  };
  const errand = errands[step];
  function take(): void {
    if (errand) onEnter(errand);
    else if (step === 'firstTrial') depart({ mode: 'CAMPAIGN', chapter: 1 });
    else if (step === 'resume') depart();
    else if (step === 'arena') depart({ mode: 'ARENA', chapter: frontier });
    else if (step === 'campaign') onMuster(frontier);
    else if (step === 'depths') onMuster();
  }

  return (
    <section className={styles.gate} aria-label={t('label')} data-step={step}>
      <Backdrop biome={chapter.biome} />
      <Ambience id={hub?.looks.theme} />
      <div className={styles.call}>
        <small>{t('label')}</small>
        <h2>{step === 'campaign' ? nameOf(chapter) : t(`${step}.title`)}</h2>
        <p>{t(`${step}.text`)}</p>
        <div className={styles.buttons}>
          <Button
            tone="brass"
            size="large"
            aria-disabled={departing || step === 'verdict'}
            onClick={take}
          >
            {!errand && <Glyph name={step === 'verdict' ? 'clock' : 'fight'} />} {t(`${step}.verb`)}
          </Button>
          {(errand ?? step === 'arena') && (
            <Button onClick={() => onMuster(frontier)}>
              <Glyph name="fight" /> {t('campaign.verb')}
            </Button>
          )}
        </div>
      </div>
      <div className={styles.scene} aria-hidden>
        <div className={styles.squad} style={{ '--count': squad.length } as CSSProperties}>
          {squad.map(({ id, position, special }) => (
            <Portrait key={id} position={position} special={special} />
          ))}
        </div>
        {chapter.boss && <Icon kind="monster" id={chapter.boss} className={styles.lord} />}
      </div>
    </section>
  );
}
