import { ClaimAchievement, ClaimQuest, RerollQuest } from '@chaosforge/client/hub';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph, type GlyphName } from '@/art';
import { Button } from '@/ui/button';
import { isClaimable } from '../progress';
import type { Goal, QuestList } from '../hub-types';
import { Bar, TimeLeft } from '../parts';
import { useHubScreen } from '../use-hub';
import { useCosmeticName } from './try-on';
import styles from './goals.module.css';
import { Cards, ClaimButton, Confirm, Hint, RoomDialog, Section, type RoomProps } from './room';

const GLYPHS: Readonly<Partial<Record<string, GlyphName>>> = {
  runs: 'fight',
  floors: 'home',
  kills: 'skull',
  elites: 'elite',
  bosses: 'boss',
  synergies: 'fuse',
  dailies: 'calendar',
  seals: 'seal',
  level: 'merit',
};

export function Quests({ title }: RoomProps): ReactNode {
  const t = useTranslations('hub.quests');
  const { hub } = useHubScreen();
  return (
    <RoomDialog title={title} coin="gold">
      <Hint>{t('about')}</Hint>
      <QuestSection title={t('daily')} list={hub.dailyQuests} />
      <QuestSection title={t('weekly')} list={hub.weeklyQuests} />
    </RoomDialog>
  );
}

function QuestSection({ title, list }: RoomProps & { readonly list: QuestList }): ReactNode {
  const t = useTranslations('hub');
  const deed = useTranslations('hubText.deed');
  const { mutate } = useHubScreen();
  return (
    <Section title={title} aside={<TimeLeft label={t('quests.resetsIn')} until={list.resetsAt} />}>
      <Cards size="large">
        {list.quests.map((quest, place) => {
          const { id, gold } = quest;
          return (
            <GoalCard
              key={place}
              goal={quest}
              name={deed(quest.deed)}
              onClaim={() => void mutate(ClaimQuest, { id }, t('gained', { count: gold }))}
            >
              {list.rerollsLeft > 0 && quest.progress < quest.goal && (
                <SwapButton key={id} quest={quest} />
              )}
            </GoalCard>
          );
        })}
      </Cards>
      {list.rerollsLeft > 0 && <Hint>{t('quests.rerolls', { count: list.rerollsLeft })}</Hint>}
    </Section>
  );
}

/** Asks first if the swap would throw progress away. */
function SwapButton({ quest: { id, deed, progress, goal } }: { readonly quest: Goal }): ReactNode {
  const t = useTranslations('hub.quests');
  const quest = useTranslations('hubText.deed')(deed);
  const { mutate } = useHubScreen();
  const [asking, setAsking] = useState(false);
  const label = t('reroll', { quest });
  const back = (): void => setAsking(false);
  const swap = (): void => void mutate(RerollQuest, { id }).then(back);
  return (
    <>
      <Button
        size="small"
        aria-label={label}
        title={label}
        onClick={progress > 0 ? () => setAsking(true) : swap}
      >
        <Glyph name="reroll" />
      </Button>
      {asking && (
        <Confirm title={t('swap')} onClose={back} onConfirm={swap}>
          <p>{t('swapText', { quest, progress, goal })}</p>
        </Confirm>
      )}
    </>
  );
}

/** What can be claimed comes first, then what is nearest, and what is done with comes last. */
function urgencyOf(goal: Goal): number {
  return goal.claimed ? -1 : Math.min(1, goal.progress / goal.goal);
}

export function Achievements({ title }: RoomProps): ReactNode {
  const t = useTranslations();
  const cosmeticName = useCosmeticName();
  const { hub, mutate } = useHubScreen();
  // Sorted once, so that a card does not move when it is claimed.
  const [order] = useState(() =>
    hub.achievements.toSorted((a, b) => urgencyOf(b) - urgencyOf(a)).map(({ id }) => id),
  );
  const goals = hub.achievements.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  return (
    <RoomDialog title={title} coin="gold">
      <Cards size="large">
        {goals.map((goal) => {
          const { id, gold: count, cosmetic } = goal;
          return (
            <GoalCard
              key={id}
              goal={goal}
              name={t(`hubText.achievement.${id}`)}
              task={t(`hubText.deed.${goal.deed}`)}
              prize={cosmetic ? cosmeticName(cosmetic) : undefined}
              onClaim={() => void mutate(ClaimAchievement, { id }, t('hub.gained', { count }))}
            />
          );
        })}
      </Cards>
    </RoomDialog>
  );
}

interface GoalCardProps {
  readonly goal: Goal;
  readonly name: string;
  readonly task?: string;
  readonly prize?: string;
  readonly onClaim: () => void;
  readonly children?: ReactNode;
}

function GoalCard({ goal, name, task, prize, onClaim, children }: GoalCardProps): ReactNode {
  const format = useFormatter();
  const progress = Math.min(goal.progress, goal.goal);
  const ready = isClaimable(goal);
  return (
    <li className={styles.goal} data-ready={ready}>
      <Glyph name={GLYPHS[goal.deed] ?? 'trophy'} size={32} className={styles.deed} />
      <div className={styles.lines}>
        <b>{name}</b>
        {task && <small>{task}</small>}
        {prize && (
          <small className="text-warn">
            <Glyph name="star" /> {prize}
          </small>
        )}
        <span className={styles.progress}>
          <Bar
            value={progress}
            max={goal.goal}
            tone={progress === goal.goal ? 'good' : undefined}
          />
          <small>{`${format.number(progress)} / ${format.number(goal.goal)}`}</small>
        </span>
      </div>
      {children}
      <ClaimButton
        what={name}
        gold={goal.gold}
        ready={ready}
        claimed={goal.claimed}
        onClaim={onClaim}
      />
    </li>
  );
}
