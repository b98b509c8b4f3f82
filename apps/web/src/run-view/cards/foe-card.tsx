'use client';

import { describeMonster, describeStyle } from '@chaosforge/content';
import { AFFINITIES, ELEMENTS, cellAt, foeStatsOf, footprintOf } from '@chaosforge/engine';
import type { Cells, Foe, Ruleset } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import { useFigure } from '../amounts';
import { picksOf, zoneOf } from '../threats';
import { useGameText } from '../use-game-text';
import { Card, FigureList, Lines, Note } from './card';
import styles from './card.module.css';
import { ElementName } from './words';

interface FoeCardProps {
  readonly rules: Ruleset;
  readonly foe: Foe;
  readonly floor: number;
}

export function FoeCard({ rules, foe, floor }: FoeCardProps): ReactNode {
  const t = useTranslations('run');
  const game = useGameText();
  const figure = useFigure();
  const { id, archetype, boss } = foe.spec;
  const stats = foeStatsOf(rules, foe, floor);
  const zone = zoneOf(picksOf(foe.spec));
  return (
    <Card
      icon={<Icon kind="monster" id={id} size={52} />}
      name={game.word(`monster.${id}.name`)}
      kind={
        <>
          {foe.tier !== 'plain' && <span>{game.word(`monsterTier.${foe.tier}`)}</span>}
          <span>{game.word(`archetype.${archetype.id}`)}</span>
          {stats.element && <ElementName element={stats.element} />}
        </>
      }
    >
      <FigureList
        rows={(['hp', 'atk', 'def', 'spd'] as const).map((stat) => ({
          stat,
          label: t(`stat.${stat}`),
          value: figure(stats[stat]),
        }))}
      />
      {AFFINITIES.map((affinity) => {
        const elements = ELEMENTS.filter((element) => stats.affinities[element] === affinity);
        if (affinity === 'neutral' || elements.length === 0) return null;
        return (
          <p key={affinity} className={styles.kind}>
            {game.word(`affinity.${affinity}`)}
            {elements.map((element) => (
              <ElementName key={element} element={element} />
            ))}
          </p>
        );
      })}
      <Note>
        {game.word(`row.${archetype.row}`)} · {game.say(describeStyle(archetype.style))} ·{' '}
        {game.word(`aim.${archetype.aim}`)}
      </Note>
      {boss && <strong>{game.word(`skill.${boss.skill}.name`)}</strong>}
      <Lines lines={describeMonster(rules, foe.spec).map(game.say)} />
      {zone !== 0 && <Zone rules={rules} zone={zone} />}
      {boss && (
        <>
          <Note warning>{game.word(`skill.${boss.skill}.hint`)}</Note>
          <p className={styles.kind}>
            {t('card.phaseTwo', {
              percent: rules.battle.phaseTwo.hpPercent,
              gain: rules.battle.phaseTwo.atkPercent - 100,
            })}
            {boss.hardensTo.map((element) => (
              <ElementName key={element} element={element} />
            ))}
          </p>
        </>
      )}
    </Card>
  );
}

/** A new satchel, with the cells that a skill targets. */
function Zone({ rules, zone }: { readonly rules: Ruleset; readonly zone: Cells }): ReactNode {
  const { width, points } = footprintOf(rules.gear.satchel);
  return (
    <div className={styles.zone} style={{ '--columns': width }} aria-hidden>
      {points.map((point) => (
        <span key={cellAt(point)} className={cellAt(point) & zone ? styles.marked : undefined} />
      ))}
    </div>
  );
}
