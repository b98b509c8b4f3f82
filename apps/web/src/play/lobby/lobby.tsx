import { ApiError } from '@chaosforge/client/errors';
import { ReadDayTerms, type RunStatus } from '@chaosforge/client/lobby';
import { currentRuleset, rulesetOf } from '@chaosforge/content';
import { entryAt, isRankedMode, LENT_MODES, MODES, type Position } from '@chaosforge/engine';
import { chapterUnlocked } from '@chaosforge/hub';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useSession, type Me } from '@/api/session';
import { useErrorText } from '@/api/use-error-text';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { DAILY_SEAL } from '@/daily/daily-seal';
import { towerHref } from '@/daily/tower-href';
import { roman, useGameText } from '@/run-view';
import { useRunName } from '@/run-view/use-run-name';
import { Button, LinkButton } from '@/ui/button';
import { Loading, Notice } from '@/ui/notice';
import { Page, Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { practiseSeed, resumeRanked, startRanked } from '../launch';
import { hasEnded, type Progress } from '../run/progress';
import type { CloseReason } from '../run/run-store';
import { isRanked } from '../run/save-format';
import { idOf } from '../run/save-storage';
import { ChapterPicker } from './chapter-picker';
import { CONDENSERS } from './condensers';
import { DaySquad } from './day-squad';
import { Draft } from './draft';
import styles from './lobby.module.css';
import { SeedFields } from './seed-fields';
import { Unfinished } from './unfinished';
import { useUnfinished } from './use-unfinished';
import { DEFAULT_MODE, type LobbyParams } from './lobby-params';

/** What a player lacks to enter the Daily. */
function dailyRequirementOf(
  me: Me | null | undefined,
  attempt: { readonly status: RunStatus } | null | undefined,
): 'account' | 'attempt' | 'seal' | null {
  if (!me || me.guest) return 'account';
  if (attempt && attempt.status !== 'PLAYING') return 'attempt';
  return me.seals.includes(DAILY_SEAL) ? null : 'seal';
}

interface LobbyProps {
  readonly params: LobbyParams;
  readonly player: string;
  /** Why the run that this tab was showing has given way to the lobby. */
  readonly closeReason?: CloseReason;
  /** `resumed` if the player asked for a new run, and gets the one that was open. */
  readonly onEnter: (run: Progress, resumed?: boolean) => void;
}

/** The choice of mode, chapter and squad. */
export function Lobby({ params, player, closeReason, onEnter }: LobbyProps): ReactNode {
  const t = useTranslations('play.lobby');
  const errorText = useErrorText();
  const game = useGameText();
  const nameOf = useRunName();
  const { me, ensurePlayer } = useSession();
  const [mode, setMode] = useState(params.mode ?? DEFAULT_MODE);
  const { ranked, setByDay, needsSeal } = MODES[mode];
  const [wanted, setWanted] = useState(params.chapter ?? 1);
  const [drafts, setDrafts] = useState<Readonly<Record<number, readonly Position[]>>>({});
  const [practice, setPractice] = useState({
    seed: params.seed ?? '',
    ruleset: params.ruleset ?? currentRuleset.id,
  });
  const [starting, setStarting] = useState(params.now ?? false);
  const [failure, setFailure] = useState<unknown>();
  const unfinished = useUnfinished(player);
  const { nextToEvict } = unfinished.saves;
  const daily = useQuery(setByDay ? ReadDayTerms : null, {});
  const today = setByDay ? daily.data?.daily : undefined;
  const rules = rulesetOf(ranked ? (today?.ruleset ?? currentRuleset.id) : practice.ruleset);
  const hasOneSquad = setByDay && (rules ?? currentRuleset).commonSecrets;

  const isOpen = (chapter: number): boolean =>
    setByDay
      ? chapter === today?.chapter
      : needsSeal === 'none' || chapterUnlocked(chapter, me?.seals ?? []);
  const chapter = [wanted, today?.chapter ?? 1].find(isOpen) ?? 1;
  const spec = entryAt((rules ?? currentRuleset).chapters, chapter - 1);
  const squad = (hasOneSquad ? undefined : drafts[chapter]) ?? spec.draft.usual;
  const blocked = ranked && unfinished.runs.some((run) => isRanked(run.save) && !hasEnded(run));
  const unmet = setByDay && !daily.error && dailyRequirementOf(me, today?.myRun);
  const ready =
    rules !== undefined &&
    squad.length === spec.draft.size &&
    isOpen(chapter) &&
    !blocked &&
    !unmet;

  async function enter(launch: () => Promise<void>): Promise<void> {
    setStarting(true);
    setFailure(undefined);
    try {
      await launch();
    } catch (cause) {
      setFailure(cause);
      setStarting(false);
      // The day may have changed, or another tab have used its attempt.
      if (setByDay) daily.reload();
    }
  }

  async function launch(): Promise<void> {
    const order = { chapter, setup: { squad } };
    if (isRankedMode(mode)) onEnter(await startRanked({ mode, ...order }, ensurePlayer));
    else if (rules) onEnter(practiseSeed({ rules, ...order }, practice.seed, me?.looks));
  }

  async function startAtOnce(): Promise<void> {
    try {
      onEnter(await startRanked({ mode: DEFAULT_MODE, chapter: wanted }, ensurePlayer));
    } catch (cause) {
      if (ApiError.from(cause).code !== 'RUN_IN_PROGRESS') throw cause;
      onEnter(await resumeRanked(ensurePlayer), true);
    }
  }

  const autoStarted = useRef(false);
  useEffect(() => {
    if (params.now && !autoStarted.current) void enter(startAtOnce);
    autoStarted.current = true;
  });

  // The run that the address names may first have to come from the server.
  const asked = unfinished.runs.find((run) => idOf(run) === params.run);
  useEffect(() => {
    if (asked) onEnter(asked);
  });

  if (params.now && starting) return <Loading>{t('starting')}</Loading>;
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
            options={LENT_MODES.map((value) => ({ value, label: t(`modes.${value}`) }))}
          />
          <LinkButton size="small" href="/hub" prefetch={false}>
            <Glyph name="home" /> {t('modes.CAMPAIGN')}
          </LinkButton>
        </div>
      }
    >
      {closeReason && <Notice tone="warn">{t(`closeReason.${closeReason}`)}</Notice>}
      <Unfinished {...unfinished} onResume={onEnter} />
      <ChapterPicker
        chapter={chapter}
        isOpen={isOpen}
        seals={me?.seals ?? []}
        onChange={setWanted}
      />
      <div className={styles.setup}>
        {hasOneSquad ? (
          <DaySquad spec={spec} />
        ) : (
          <Draft
            draft={spec.draft}
            condensers={CONDENSERS}
            squad={squad}
            onChange={(next) => setDrafts({ ...drafts, [chapter]: next })}
          />
        )}
        <Panel title={`${roman(chapter)} · ${game.word(`biome.${spec.biome}.name`)}`}>
          <form
            className={styles.start}
            onSubmit={(event) => {
              event.preventDefault();
              if (ready && !starting) void enter(launch);
            }}
          >
            <p>{t('terms', { purse: spec.stipend, grade: spec.gradePercent })}</p>
            {!ranked && <SeedFields choice={practice} onChange={setPractice} />}
            {today && !rules && <p>{t('unknownRuleset', { ruleset: today.ruleset })}</p>}
            {setByDay && !unmet && <Notice tone="warn">{t('counts')}</Notice>}
            {blocked && <p>{t('finishFirst')}</p>}
            {unmet && <p>{t(`dailyNeeds.${unmet}`)}</p>}
            {!ranked && nextToEvict && (
              <p>{t('replacesPractice', { run: nameOf(nextToEvict.save.ticket) })}</p>
            )}
            {(failure ?? daily.error) !== undefined && (
              <Notice tone="bad">
                {errorText(failure ?? daily.error)} {ranked && t('practiceStillWorks')}
              </Notice>
            )}
            <Button type="submit" tone="brass" size="large" aria-disabled={!ready || starting}>
              <Glyph name="fight" /> {t('start')}
            </Button>
            {hasOneSquad && today && (
              <LinkButton href={towerHref(today.day)} prefetch={false}>
                <Glyph name="dice" /> {t('practiseTower')}
              </LinkButton>
            )}
          </form>
        </Panel>
      </div>
    </Page>
  );
}
