import { TICKS_PER_SECOND, survivesLosses, type RunEvent } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { Glyph, Icon } from '../art';
import type { BattleView } from './battlefield';
import { causeOfDefeat } from './defeat';
import { healthAt } from './battle-timeline';
import styles from './battle-result.module.css';

export function Cause({ before, timeline, captions }: Omit<BattleView, 'clock'>): ReactNode {
  const t = useTranslations('battle.cause');
  const game = useTranslations('game');
  const cause = useMemo(() => causeOfDefeat(timeline, before.members), [timeline, before]);
  const values = {
    share: cause.share,
    members: cause.kind === 'unarmed' ? cause.members : 0,
    element: cause.kind === 'resisted' ? game(`element.${cause.element}`) : '',
    foe: cause.kind === 'overpowered' ? captions.fighter(cause.unit) : '',
  };
  const skill = before.foes.find(({ spec }) => spec.boss)?.spec.boss?.skill;
  return (
    <div className={styles.cause}>
      <h3>{t('title')}</h3>
      <p>{t(cause.kind, values)}</p>
      <p className="text-note">
        {t('left', { share: healthAt(timeline, 'monster', timeline.end) })}{' '}
        {skill && `${game(`skill.${skill}.name`)}: ${game(`skill.${skill}.hint`)}`}
      </p>
    </div>
  );
}

function SpoilLine({ event }: { readonly event: RunEvent }): ReactNode {
  const t = useTranslations('battle.spoils');
  const game = useTranslations('game');
  switch (event.type) {
    case 'condense':
      return (
        <li className={styles.gain}>
          <Icon kind="currency" id="ochl" />
          {t(event.ochl > 0 ? 'condense' : 'seeped', { ochl: event.ochl })}
        </li>
      );
    case 'upkeep':
      return (
        <li>
          <Glyph name="upkeep" />
          {t('upkeep', { ochl: event.ochl })}
        </li>
      );
    case 'break':
    case 'gift':
      return (
        <li className={styles[event.type]}>
          <Icon kind="item" id={event.itemId} />
          {t(event.type, { item: game(`item.${event.itemId}.name`) })}
        </li>
      );
    case 'synergy':
      return (
        <li className={styles.gift}>
          <Icon kind="synergy" id={event.synergy} />
          {t('synergy', { synergy: game(`synergy.${event.synergy}.name`) })}
        </li>
      );
    case 'ruin':
      return null;
  }
}

const SPOILS_ORDER = ['condense', 'upkeep', 'gift', 'synergy', 'break'];

/** A large squad can break dozens of things at once. More than this are only counted. */
const BREAKS_NAMED = 3;

/** How a battle ended and what came of it, laid over the stage. */
export function BattleResult(props: BattleView & { readonly children?: ReactNode }): ReactNode {
  const t = useTranslations('battle');
  const { verdict, aftermath, decidedAt } = props.timeline;
  // After a defeat that ends the run only the upkeep still counts: it comes off the score.
  const pays = verdict === 'victory' || survivesLosses(props.before.ticket);
  const spoils = aftermath
    .filter((event) => (event.type === 'upkeep' ? event.ochl > 0 : pays))
    .sort((a, b) => SPOILS_ORDER.indexOf(a.type) - SPOILS_ORDER.indexOf(b.type));
  const breaks = spoils.filter(({ type }) => type === 'break').length;
  const named = spoils.filter(({ type }) => type !== 'break' || breaks <= BREAKS_NAMED);
  return (
    <div className={styles.result} data-verdict={verdict}>
      <div className={styles.card}>
        <div role="status" className={styles.text}>
          <h2>{t(`verdict.${verdict}`)}</h2>
          <p className="text-note">
            {t('lasted', { seconds: Math.floor((decidedAt * 10) / TICKS_PER_SECOND) / 10 })}
          </p>
          {spoils.length > 0 && (
            <ul className={styles.spoils} tabIndex={0}>
              {named.map((event, index) => (
                <SpoilLine key={index} event={event} />
              ))}
              {breaks > BREAKS_NAMED && (
                <li className="text-bad">
                  <Glyph name="broken" />
                  {t('spoils.breaks', { count: breaks })}
                </li>
              )}
            </ul>
          )}
          {verdict !== 'victory' && <Cause {...props} />}
        </div>
        {props.children}
      </div>
    </div>
  );
}
