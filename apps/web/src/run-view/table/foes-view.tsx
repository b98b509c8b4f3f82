import { ELEMENTS, foeStatsOf, nextBossOf, type Foe, type RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import { floorNumberOf } from '@/battle/floor-number';
import { TipButton } from '@/ui/tip-button';
import { Stat } from '../amounts';
import { FoeCard } from '../cards/foe-card';
import { useGameText } from '../use-game-text';
import { usePayText } from '../use-pay-text';
import styles from './foes.module.css';

/** The coming battle's monsters, and the next boss. */
export function FoesView({ state }: { readonly state: RunState }): ReactNode {
  const t = useTranslations('table.foes');
  const game = useGameText();
  const pay = usePayText(state);
  const boss = nextBossOf(state);
  const skill = boss?.spec.boss?.skill;
  return (
    <section className={styles.foes} aria-label={t('title')} data-region="foes">
      <h2 className={styles.title}>{t('title')}</h2>
      <ul className={styles.list}>
        {state.foes.map((foe, place) => (
          <li key={place}>
            <FoeRow state={state} foe={foe} floor={state.floor} />
          </li>
        ))}
        {boss && boss.floor > state.floor && (
          <li className={styles.later}>
            <FoeRow state={state} foe={{ spec: boss.spec, tier: 'boss' }} floor={boss.floor} />
          </li>
        )}
      </ul>
      <p className={styles.pay}>{pay}</p>
      {skill && boss.floor === state.floor && (
        <p className={styles.hint}>
          <b>{game.word(`skill.${skill}.name`)}</b> {game.word(`skill.${skill}.hint`)}
        </p>
      )}
    </section>
  );
}

function FoeRow({
  state,
  foe,
  floor,
}: {
  readonly state: RunState;
  readonly foe: Foe;
  readonly floor: number;
}): ReactNode {
  const t = useTranslations('table.foes');
  const game = useGameText();
  const { hp, atk, affinities } = foeStatsOf(state.rules, foe, floor);
  const weaknesses = ELEMENTS.filter((element) => affinities[element] === 'weak');
  return (
    <TipButton
      className={clsx(styles.foe, styles[foe.tier])}
      placement="left"
      tip={<FoeCard rules={state.rules} foe={foe} floor={floor} />}
    >
      <Icon kind="monster" id={foe.spec.id} className={styles.face} />
      <span className={styles.text}>
        {floor > state.floor && (
          <small>{t('nextBoss', { floor: floorNumberOf(state.ticket, floor) })}</small>
        )}
        <b>
          {foe.tier !== 'plain' && (
            <Glyph name={foe.tier} label={game.word(`monsterTier.${foe.tier}`)} />
          )}{' '}
          {game.word(`monster.${foe.spec.id}.name`)}
        </b>
        {floor === state.floor && (
          <span className={styles.stats}>
            <Stat stat="hp" value={hp} />
            <Stat stat="atk" value={atk} />
          </span>
        )}
      </span>
      {weaknesses.length > 0 && (
        <span className={styles.weak}>
          <small>{t('weakTo')}</small>
          <span>
            {weaknesses.map((element) => (
              <Icon
                key={element}
                kind="element"
                id={element}
                size={20}
                label={game.word(`element.${element}`)}
              />
            ))}
          </span>
        </span>
      )}
    </TipButton>
  );
}
