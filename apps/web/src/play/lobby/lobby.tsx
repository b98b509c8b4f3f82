import { currentRuleset } from '@chaosforge/content';
import { entryAt, type Position } from '@chaosforge/engine';
import { chapterUnlocked } from '@chaosforge/hub';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useSession } from '@/api/session';
import { useErrorText } from '@/api/use-error-text';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { roman, useGameText } from '@/run-view';
import { Button, LinkButton } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Loading, Notice } from '@/ui/notice';
import { Page, Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { startPractice, startRanked } from '../launch';
import type { Progress } from '../run/progress';
import { ChapterPicker } from './chapter-picker';
import { Draft } from './draft';
import styles from './lobby.module.css';
import { Unfinished, useUnfinished } from './unfinished';
import { LOBBY_MODES, SEED_LENGTH_MAX, type LobbyMode, type Wish } from './wish';

const DAILY = 'query DailyChapter { daily { chapter } }';

interface LobbyProps {
  readonly wish: Wish;
  readonly onEnter: (run: Progress) => void;
}

/** The choice of mode, chapter and squad. */
export function Lobby({ wish, onEnter }: LobbyProps): ReactNode {
  const t = useTranslations('play.lobby');
  const errorText = useErrorText();
  const game = useGameText();
  const { me, ensurePlayer } = useSession();
  const [mode, setMode] = useState<LobbyMode>(wish.mode ?? 'ARENA');
  const [wanted, setWanted] = useState(wish.chapter ?? 1);
  const [drafts, setDrafts] = useState<Readonly<Record<number, readonly Position[]>>>({});
  const [seed, setSeed] = useState(wish.seed ?? '');
  const [starting, setStarting] = useState(wish.now ?? false);
  const [failure, setFailure] = useState<unknown>();
  const unfinished = useUnfinished();
  const daily = useQuery<{ daily: { chapter: number } | null }>(mode === 'DAILY' ? DAILY : null);

  const isOpen = (chapter: number): boolean =>
    mode === 'DAILY'
      ? chapter === daily.data?.daily?.chapter
      : mode === 'PRACTICE' || chapterUnlocked(chapter, me?.seals ?? []);
  const chapter = [wanted, daily.data?.daily?.chapter ?? 1].find(isOpen) ?? 1;
  const spec = entryAt(currentRuleset.chapters, chapter - 1);
  const squad = drafts[chapter] ?? spec.draft.usual;
  const blocked = mode !== 'PRACTICE' && unfinished.ranked !== null;
  const ready = squad.length === spec.draft.size && isOpen(chapter) && !blocked;

  async function enter(launch: () => Progress | Promise<Progress>): Promise<void> {
    setStarting(true);
    setFailure(undefined);
    try {
      onEnter(await launch());
    } catch (cause) {
      setFailure(cause);
      setStarting(false);
    }
  }

  const launch = (): Progress | Promise<Progress> =>
    mode === 'PRACTICE'
      ? startPractice(chapter, seed, { squad }, me?.looks)
      : startRanked({ mode, chapter, setup: { squad } }, ensurePlayer);

  const obeyed = useRef(false);
  useEffect(() => {
    if (wish.now && !obeyed.current)
      void enter(() => startRanked({ mode: 'ARENA', chapter: wanted }, ensurePlayer));
    obeyed.current = true;
  });

  if (wish.now && starting) return <Loading>{t('starting')}</Loading>;
  return (
    <Page
      title={t('title')}
      lead={t(`about.${mode}`)}
      actions={
        <div className={styles.modes}>
          <Segmented
            label={t('mode')}
            value={mode}
            onChange={setMode}
            options={LOBBY_MODES.map((value) => ({ value, label: t(`modes.${value}`) }))}
          />
          <LinkButton size="small" href="/hub" prefetch={false}>
            <Glyph name="home" /> {t('modes.CAMPAIGN')}
          </LinkButton>
        </div>
      }
    >
      <Unfinished {...unfinished} onResume={(resume) => void enter(resume)} />
      <ChapterPicker
        chapter={chapter}
        isOpen={isOpen}
        seals={me?.seals ?? []}
        onChange={setWanted}
      />
      <div className={styles.muster}>
        <Draft
          spec={spec}
          squad={squad}
          onChange={(next) => setDrafts({ ...drafts, [chapter]: next })}
        />
        <Panel title={`${roman(chapter)} · ${game.word(`biome.${spec.biome}.name`)}`}>
          <form
            className={styles.start}
            onSubmit={(event) => {
              event.preventDefault();
              if (ready && !starting) void enter(launch);
            }}
          >
            <p>{t('terms', { purse: spec.stipend, grade: spec.gradePercent })}</p>
            {mode === 'PRACTICE' && (
              <TextField
                label={t('seed')}
                hint={t('seedHint')}
                value={seed}
                maxLength={SEED_LENGTH_MAX}
                autoComplete="off"
                onChange={({ target }) => setSeed(target.value)}
              />
            )}
            {blocked && <p>{t('finishFirst')}</p>}
            {mode === 'PRACTICE' && unfinished.practice && <p>{t('replacesPractice')}</p>}
            {(failure ?? daily.error) !== undefined && (
              <Notice tone="bad">
                {errorText(failure ?? daily.error)} {mode !== 'PRACTICE' && t('practiceStillWorks')}
              </Notice>
            )}
            <Button type="submit" tone="brass" size="large" aria-disabled={!ready || starting}>
              <Glyph name="fight" /> {t('start')}
            </Button>
          </form>
        </Panel>
      </div>
    </Page>
  );
}
