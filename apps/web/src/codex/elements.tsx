import { currentRuleset as rules, describeOutcome } from '@chaosforge/content';
import { AFFINITIES, ELEMENTS, affinitiesOf, multiplierThousandthsOf } from '@chaosforge/engine';
import type { Element } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '../art';
import { ElementName } from '../run-view/cards/words';
import { useGameText } from '../run-view/use-game-text';
import { Panel } from '../ui/panel';
import styles from './codex.module.css';

function Multiplier({ of, on }: { readonly of: Element; readonly on: Element }): ReactNode {
  const format = useFormatter();
  const times =
    multiplierThousandthsOf(rules, { element: on, affinities: affinitiesOf(rules, on) }, of) / 1000;
  return <td data-sign={Math.sign(times - 1)}>{format.number(times, { style: 'percent' })}</td>;
}

export function Elements(): ReactNode {
  const t = useTranslations('codex.elements');
  const game = useGameText();
  const format = useFormatter();
  const { affinityPercent, riders } = rules.battle;
  const tiers = AFFINITIES.map(
    (tier) =>
      `${game.word(`affinity.${tier}`)} ${format.number(affinityPercent[tier] / 100, { style: 'percent' })}`,
  );
  return (
    <div className={styles.panels}>
      <Panel>
        <table className={styles.table}>
          <caption>{t('table')}</caption>
          <thead>
            <tr>
              <td />
              {ELEMENTS.map((element) => (
                <th key={element} scope="col">
                  <Icon kind="element" id={element} />
                  <span className="visually-hidden">{game.word(`element.${element}`)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ELEMENTS.map((of) => (
              <tr key={of}>
                <th scope="row">
                  <ElementName element={of} />
                </th>
                {ELEMENTS.map((on) => (
                  <Multiplier key={on} of={of} on={on} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p className={styles.note}>{t('tiers', { tiers: tiers.join(' · ') })}</p>
      </Panel>
      <Panel>
        <p>{t('riders')}</p>
        <ul className={styles.riders}>
          {ELEMENTS.map((element) => {
            const rider = riders[element];
            return (
              rider && (
                <li key={element}>
                  <Icon kind="status" id={rider.kind} size={36} />
                  <span>
                    <b>
                      <ElementName element={element} />
                    </b>{' '}
                    {game.say(describeOutcome(rules, { ...rider, target: 'foe' }))}
                  </span>
                </li>
              )
            );
          })}
        </ul>
      </Panel>
    </div>
  );
}
