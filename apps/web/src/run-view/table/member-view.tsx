'use client';

import { ROWS, cellCostOf, entryAt, haloOf, kitOf, surroundingsOf } from '@chaosforge/engine';
import type { Kit, RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import { Button } from '@/ui/button';
import { TipButton } from '@/ui/tip-button';
import { Stat } from '../amounts';
import { PositionCard, SynergyCard } from '../cards/bonus-cards';
import { STATS, afterPaying, statsOf } from '../consequences';
import { useControls, usePointer } from '../controls';
import { ScoreChange } from '../score-change';
import { useGameText } from '../use-game-text';
import { useMemberName } from '../use-member-name';
import styles from './member.module.css';
import pointing from './pointer.module.css';
import { SatchelView } from './satchel-view';

interface MemberProps {
  readonly state: RunState;
  readonly member: number;
  readonly growing?: boolean;
  readonly onGrow?: () => void;
}

/** A member: its name, its satchel and its stats. */
export function MemberView({ state, member: index, growing, onGrow }: MemberProps): ReactNode {
  const t = useTranslations('run');
  const game = useGameText();
  const name = useMemberName(state)(index);
  const controls = useControls();
  const pointer = usePointer();
  const member = entryAt(state.members, index);
  const preview = controls?.holding?.preview ?? state;
  const kit = kitOf(member, surroundingsOf(state));
  const nextKit = kitOf(entryAt(preview.members, index), surroundingsOf(preview));
  const [now, next] = [statsOf(state, kit), statsOf(preview, nextKit)];
  const otherRow = ROWS.find((row) => row !== member.row) ?? member.row;

  return (
    <div
      role="group"
      aria-label={name}
      className={clsx(styles.member, controls?.holding?.barred.includes(index) && styles.barred)}
    >
      <div className={styles.head}>
        <TipButton
          className={styles.who}
          tip={
            <PositionCard
              rules={state.rules}
              spec={member.spec}
              gradePercent={surroundingsOf(state).gradePercent}
            />
          }
        >
          <span className={styles.portrait}>
            <Icon kind="position" id={member.spec.id} size="78%" />
          </span>
          <span className={styles.name}>{name}</span>
        </TipButton>
        {controls ? (
          <Button
            size="small"
            title={t('moveTo', { row: game.word(`row.${otherRow}`) })}
            data-pointed={pointer?.row === index || undefined}
            className={clsx(pointer?.row === index && pointing.ring)}
            onClick={() => controls.play({ type: 'row', member: index, row: otherRow })}
          >
            {t(`row.${member.row}`)}
          </Button>
        ) : (
          <span className={styles.row} data-row>
            {t(`row.${member.row}`)}
          </span>
        )}
        {controls && haloOf(member.cells) !== 0 && (
          <Button
            size="small"
            className={clsx(styles.grow, state.favours.cells > 0 && styles.gift)}
            aria-label={t('grow')}
            title={t('grow')}
            aria-pressed={growing}
            onClick={onGrow}
          >
            <Glyph name="cell" />
          </Button>
        )}
      </div>
      <div className={styles.satchel}>
        <SatchelView state={state} member={index} growing={growing} />
        <SatchelBonuses state={state} kit={nextKit} had={kit} />
      </div>
      <p className={styles.stats}>
        {STATS.map((stat) => (
          <Stat key={stat} stat={stat} value={now[stat]} next={next[stat]} />
        ))}
      </p>
      {growing && (
        <p className={styles.cellCost}>
          <ScoreChange before={state} after={afterPaying(state, cellCostOf(state, member))} />
        </p>
      )}
      {controls && state.favours.rows > 0 && (
        <Button size="small" onClick={() => controls.play({ type: 'addRow', member: index })}>
          <Glyph name="plus" /> {t('addRow')}
        </Button>
      )}
    </div>
  );
}

/** The satchel's synergies and resonance, as badges on its rim. Those about to be gained shine. */
function SatchelBonuses({
  state,
  kit,
  had,
}: {
  readonly state: RunState;
  readonly kit: Kit;
  readonly had: Kit;
}): ReactNode {
  const t = useTranslations('run');
  const game = useGameText();
  const { rules } = state;
  const resonance =
    kit.resonance &&
    t('resonance', { element: game.word(`element.${kit.resonance}`), ...rules.gear.resonance });
  return (
    <div className={styles.bonuses} data-boons>
      {kit.synergies.map((spec) => (
        <TipButton
          key={spec.id}
          className={clsx(styles.bonus, !had.synergies.includes(spec) && styles.gift)}
          aria-label={game.word(`synergy.${spec.id}.name`)}
          tip={<SynergyCard rules={rules} spec={spec} />}
        >
          <Icon kind="synergy" id={spec.id} size={20} />
        </TipButton>
      ))}
      {kit.resonance && (
        <TipButton className={styles.bonus} aria-label={resonance ?? undefined} tip={resonance}>
          <Icon kind="element" id={kit.resonance} size={20} />
        </TipButton>
      )}
    </div>
  );
}

/** Every member, for a spectator or as an overview. */
export function SquadView({ state }: { readonly state: RunState }): ReactNode {
  return (
    <div className={styles.squad} data-squad-view>
      {state.members.map((_, member) => (
        <MemberView key={member} state={state} member={member} />
      ))}
    </div>
  );
}
