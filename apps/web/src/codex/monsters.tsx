import { currentRuleset as rules } from '@chaosforge/content';
import { chapterAt, globalFloorOf, localFloorOf } from '@chaosforge/engine';
import type { ChapterSpec, MonsterSpec } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Backdrop, Icon } from '../art';
import { FoeCard } from '../run-view/cards/foe-card';
import { ElementName } from '../run-view/cards/words';
import { useGameText } from '../run-view/use-game-text';
import { roman } from '../run-view/roman';
import styles from './codex.module.css';
import { Entries, Entry } from './entry';

/** A monster on the first floor where it can be met. */
export interface FirstEncounter {
  readonly spec: MonsterSpec;
  readonly floor: number;
}

export function firstEncountersOf({ chapter, species, encounters }: ChapterSpec): FirstEncounter[] {
  const bosses = encounters.flatMap((foes, index) =>
    foes.flatMap((spec) =>
      typeof spec === 'string' ? [] : { spec, floor: globalFloorOf(chapter, index + 1) },
    ),
  );
  return [...species.map((spec) => ({ spec, floor: globalFloorOf(chapter, 1) })), ...bosses];
}

export function MonsterEntry({ spec, floor }: FirstEncounter): ReactNode {
  const t = useTranslations('codex');
  return (
    <Entry figure={<Icon kind="monster" id={spec.id} size={spec.boss ? 104 : 80} />}>
      <FoeCard rules={rules} foe={{ spec, tier: spec.boss ? 'boss' : 'plain' }} floor={floor} />
      <p className={styles.note}>
        {t('monsters.onFloor', {
          chapter: roman(chapterAt(rules, floor).chapter),
          floor: localFloorOf(floor),
        })}
      </p>
    </Entry>
  );
}

export function Monsters(): ReactNode {
  const t = useTranslations('codex');
  const game = useGameText();
  return rules.chapters.map((spec) => (
    <section key={spec.chapter} className={styles.chapter}>
      <div className={styles.banner}>
        <Backdrop biome={spec.biome} />
        <h3>
          {roman(spec.chapter)} · {game.word(`biome.${spec.biome}.name`)}
        </h3>
        <p>
          <ElementName element={spec.element} /> ·{' '}
          {t('monsters.grade', { grade: spec.gradePercent / 100 })}
        </p>
      </div>
      <Entries>
        {firstEncountersOf(spec).map((encounter) => (
          <MonsterEntry key={encounter.spec.id} {...encounter} />
        ))}
      </Entries>
    </section>
  ));
}
