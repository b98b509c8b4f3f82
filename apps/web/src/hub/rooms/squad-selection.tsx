import { currentRuleset as rules } from '@chaosforge/content';
import {
  campaignMightPercentOf,
  chapterCountOf,
  entryAt,
  HUB_MODES,
  MODES,
  type HubMode,
} from '@chaosforge/engine';
import {
  chapterUnlocked,
  currentRulebook as book,
  depthsOpen,
  depthsStartsOf,
  entryFeeOf,
} from '@chaosforge/hub';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import { ChapterPicker } from '@/play/lobby/chapter-picker';
import { useGameText } from '@/run-view/use-game-text';
import { roman } from '@/run-view/roman';
import { Notice } from '@/ui/notice';
import { Segmented } from '@/ui/segmented';
import { nextChapterOf } from '../progress';
import { OrbLabel } from '../forge/orb-card';
import { Amount } from '../parts';
import type { RunStarter } from '../use-run-starter';
import { useHubScreen } from '../use-hub';
import { MemberLabel } from './member-label';
import styles from './squad-selection.module.css';
import { Choice, Choices } from './choice';
import { Facts, Hint, PayButton, RoomDialog, Section, type RoomProps } from './room';

interface SquadSelectionProps extends RoomProps, RunStarter {
  readonly wanted: number | undefined;
}

/** A choice of at most `max` ids. One more is refused with `full`. */
function useChoice(
  first: readonly number[],
  max: number,
  full: string,
): [readonly number[], (id: number) => void] {
  const { say } = useHubScreen();
  const [ids, setIds] = useState(first);
  function toggle(id: number): void {
    if (ids.includes(id)) setIds(ids.filter((other) => other !== id));
    else if (ids.length < max) setIds([...ids, id]);
    else say(full);
  }
  return [ids, toggle];
}

/** Chooses the chapter, the squad, the orbs and the Ochl to carry, and starts the run. */
export function SquadSelection({
  title,
  wanted,
  startRun,
  starting,
}: SquadSelectionProps): ReactNode {
  const t = useTranslations('hub.squadSelection');
  const game = useGameText();
  const { hub, say } = useHubScreen();
  const { battleSlots: slots, seals, vault } = hub;
  const { orbsMax, depthsChapters } = rules.campaign;
  const depthsUnlocked = depthsOpen(book, seals);
  const [mode, setMode] = useState<HubMode>(
    depthsUnlocked && wanted === undefined ? 'DEPTHS' : 'CAMPAIGN',
  );
  const [chosen, setChosen] = useState(wanted ?? nextChapterOf(seals, rules.chapters.length));
  const [squad, toggleMember] = useChoice(hub.squad, slots, t('squadFull', { slots }));
  const [orbs, toggleOrb] = useChoice(hub.orbsTaken, orbsMax, t('orbsFull', { max: orbsMax }));
  const [carried, setCarried] = useState(0);

  const isOpen = (chapter: number): boolean =>
    MODES[mode].spansChapters
      ? depthsStartsOf(rules).includes(chapter)
      : chapterUnlocked(chapter, seals);
  const chapter = isOpen(chosen) ? chosen : 1;
  const { stipend, biome } = entryAt(rules.chapters, chapter - 1);
  const members = hub.roster.filter(({ id }) => squad.includes(id));
  const special = members.some((member) => member.special);
  const fee = entryFeeOf(book, mode, chapter, squad.length, special);
  const carryMax = Math.max(0, Math.min(vault.carryMax, vault.ochl - fee));
  const carry = Math.min(carried, carryMax);
  const hasSage = members.some(({ position }) => position === 'chimera_sage');
  const condenses = members.some(({ position }) => rules.positions[position].condenses);

  function start(): void {
    if (hub.inTrial) say(t('finishFirst'));
    else if (squad.length === 0) say(t('nobody'));
    else startRun({ mode, chapter, setup: { squad, orbs: hasSage ? orbs : [], carry } });
  }

  const action = (
    <PayButton
      tone="brass"
      size="large"
      className={styles.start}
      coin="ochl"
      price={fee + carry}
      aria-disabled={starting}
      onClick={start}
    >
      <Glyph name="fight" /> {t('start')}
    </PayButton>
  );
  return (
    <RoomDialog title={title} coin="ochl" actions={action}>
      {depthsUnlocked && (
        <Segmented
          label={t('mode')}
          value={mode}
          onChange={setMode}
          options={HUB_MODES.map((value) => ({ value, label: t(value) }))}
        />
      )}
      <ChapterPicker chapter={chapter} isOpen={isOpen} seals={seals} onChange={setChosen} />
      <LockHint mode={mode} seals={seals} />
      <div className={styles.columns}>
        <div>
          <Section title={t('squad')} aside={<b role="status">{`${squad.length} / ${slots}`}</b>}>
            <Choices label={t('squad')}>
              {hub.roster.map((member) => (
                <Choice
                  key={member.id}
                  picked={squad.includes(member.id)}
                  onChange={() => toggleMember(member.id)}
                >
                  <MemberLabel member={member} />
                </Choice>
              ))}
            </Choices>
            {!condenses && <Notice tone="warn">{t('noOchler')}</Notice>}
            {fee > vault.ochl && <Notice tone="warn">{t('cannotPay')}</Notice>}
          </Section>
          {hub.orbs.length > 0 && (
            <Section title={t('orbs')} hint={t(hasSage ? 'orbsHint' : 'noSage', { max: orbsMax })}>
              {hasSage && (
                <Choices label={t('orbs')}>
                  {hub.orbs.map((orb) => (
                    <Choice
                      key={orb.id}
                      picked={orbs.includes(orb.id)}
                      onChange={() => toggleOrb(orb.id)}
                    >
                      <OrbLabel orb={orb} />
                    </Choice>
                  ))}
                </Choices>
              )}
            </Section>
          )}
        </div>
        <div>
          <Section
            title={
              MODES[mode].spansChapters
                ? t('span', { from: roman(chapter), to: roman(chapter + depthsChapters - 1) })
                : `${roman(chapter)} · ${game.word(`biome.${biome}.name`)}`
            }
          >
            <Purse fee={fee} stipend={stipend} carry={carry} max={carryMax} onCarry={setCarried} />
            {special && (
              <Hint>{t('retainer', { count: entryFeeOf(book, mode, chapter, 0, true) })}</Hint>
            )}
            <Might mode={mode} chapter={chapter} />
            {hub.blessing && (
              <Hint>
                <Icon kind="blessing" id={hub.blessing} />{' '}
                {t('blessing', { name: game.word(`blessing.${hub.blessing}.name`) })}
              </Hint>
            )}
          </Section>
        </div>
      </div>
    </RoomDialog>
  );
}

/** What opens the chapters, and the mode, that cannot be picked. */
function LockHint(props: { readonly mode: HubMode; readonly seals: readonly number[] }): ReactNode {
  const t = useTranslations('hub.squadSelection');
  if (MODES[props.mode].spansChapters) {
    const chapter = roman(Math.max(...depthsStartsOf(rules)));
    return <Hint>{t('depthsStarts', { count: rules.campaign.depthsChapters, chapter })}</Hint>;
  }
  if (depthsOpen(book, props.seals)) return null;
  const last = rules.chapters.length;
  const nextChapter = nextChapterOf(props.seals, last);
  const chapters = { chapter: roman(nextChapter), last: roman(last) };
  return <Hint>{t(nextChapter < last ? 'nextChapter' : 'lastChapter', chapters)}</Hint>;
}

function Might(trial: { readonly mode: HubMode; readonly chapter: number }): ReactNode {
  const t = useTranslations('hub.squadSelection');
  const format = useFormatter();
  const length = chapterCountOf(rules, trial.mode);
  const shares = Array.from({ length }, (_, depth) => {
    const percent = campaignMightPercentOf(rules, trial, trial.chapter + depth);
    return format.number(percent / 100, { style: 'percent' });
  });
  return <Hint>{t('might', { might: shares.join(' → ') })}</Hint>;
}

interface PurseProps {
  readonly fee: number;
  readonly stipend: number;
  readonly carry: number;
  readonly max: number;
  readonly onCarry: (carry: number) => void;
}

function Purse({ fee, stipend, carry, max, onCarry }: PurseProps): ReactNode {
  const t = useTranslations('hub.squadSelection');
  const ochl = (count: number): ReactNode => <Amount of="ochl" count={count} />;
  const slider = (
    <span className={styles.carry}>
      <input
        type="range"
        aria-label={t('carry')}
        max={max}
        value={carry}
        disabled={max === 0}
        onChange={({ target }) => onCarry(target.valueAsNumber)}
      />
      {ochl(carry)}
    </span>
  );
  return (
    <>
      <Facts
        rows={[
          [t('fee'), ochl(fee)],
          [t('stipend'), ochl(stipend)],
          [t('carry'), slider],
          [t('purse'), ochl(stipend + carry)],
        ]}
      />
      <Hint>{t('refund', { stipend })}</Hint>
    </>
  );
}
