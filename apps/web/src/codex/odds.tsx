import { currentRuleset as rules } from '@chaosforge/content';
import {
  FLOORS_PER_CHAPTER,
  POSITIONS,
  RARITIES,
  TIERS,
  buyPrice,
  entryAt,
  fittingOddsOf,
  globalFloorOf,
  isWorkbenchOpen,
  itemOddsOf,
  localFloorOf,
  sumOf,
  tierOddsOf,
} from '@chaosforge/engine';
import type { Odds as Weighted, Position, WareSpec } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Icon, RARITY_COLOURS, WareIcon } from '../art';
import { Ochl } from '../run-view/amounts';
import { useGameText } from '../run-view/use-game-text';
import { roman } from '../run-view/roman';
import { Button } from '../ui/button';
import { SelectField } from '../ui/field';
import { Panel } from '../ui/panel';
import styles from './codex.module.css';

const LOCAL_FLOORS = Array.from({ length: FLOORS_PER_CHAPTER }, (_, index) => index + 1);

function chanceOf<Pick>(odds: readonly Weighted<Pick>[], wanted: (pick: Pick) => boolean): number {
  return (
    sumOf(odds, ({ pick, weight }) => (wanted(pick) ? weight : 0)) /
    sumOf(odds, ({ weight }) => weight)
  );
}

function Chance({ of }: { readonly of: number }): ReactNode {
  const format = useFormatter();
  return of > 0 ? format.number(of, { style: 'percent', minimumFractionDigits: 1 }) : '–';
}

interface ByFloorProps {
  readonly caption: string;
  readonly floors: readonly number[];
  readonly columns: readonly { heading: ReactNode; chanceOn: (floor: number) => number }[];
}

function ByFloor({ caption, floors, columns }: ByFloorProps): ReactNode {
  const t = useTranslations('codex.odds');
  const format = useFormatter();
  return (
    <Panel>
      <table className={styles.table}>
        <caption>{caption}</caption>
        <thead>
          <tr>
            <th scope="col">{t('floor')}</th>
            {columns.map(({ heading }, index) => (
              <th key={index} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {floors.map((floor) => (
            <tr key={floor}>
              <th scope="row">{format.number(localFloorOf(floor))}</th>
              {columns.map(({ chanceOn }, index) => (
                <td key={index}>
                  <Chance of={chanceOn(floor)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

function ByWare({
  odds,
  floor,
}: {
  readonly odds: readonly Weighted<WareSpec>[];
  readonly floor: number;
}): ReactNode {
  const game = useGameText();
  return (
    <ol className={styles.chances}>
      {odds
        .filter(({ weight }) => weight > 0)
        .sort((a, b) => b.weight - a.weight)
        .map(({ pick: spec }) => (
          <li key={spec.id}>
            <WareIcon spec={spec} size={28} />
            <span style={{ color: RARITY_COLOURS[spec.rarity] }}>{game.ware(spec)}</span>
            <Ochl amount={buyPrice(rules, spec.rarity, 1, floor)} />
            <b>
              <Chance of={chanceOf(odds, (pick) => pick === spec)} />
            </b>
          </li>
        ))}
    </ol>
  );
}

/** The chances of one offer, from the same weights that the shop rolls with. */
export function Odds(): ReactNode {
  const t = useTranslations('codex.odds');
  const game = useGameText();
  const [chapter, setChapter] = useState(1);
  const [localFloor, setLocalFloor] = useState(1);
  const [chosen, setChosen] = useState<readonly Position[]>();
  const positions = chosen ?? entryAt(rules.chapters, chapter - 1).draft.usual;
  const floor = globalFloorOf(chapter, localFloor);
  const floors = LOCAL_FLOORS.map((local) => globalFloorOf(chapter, local));
  const customer = { rules, floor, positions, owned: [] };
  const { biomePercent, counterPercent, ownedPercent } = rules.shop;
  const toggle = (position: Position): void => {
    const others = positions.filter((other) => other !== position);
    if (others.length > 0) setChosen(positions.includes(position) ? others : [...others, position]);
  };
  return (
    <>
      <p className={styles.note}>
        {t('note', {
          biome: biomePercent / 100,
          counter: counterPercent / 100,
          owned: ownedPercent / 100,
        })}
      </p>
      <div className={styles.filters}>
        <SelectField
          label={t('chapter')}
          value={chapter}
          onChange={({ target }) => setChapter(Number(target.value))}
        >
          {rules.chapters.map((spec) => (
            <option key={spec.chapter} value={spec.chapter}>
              {roman(spec.chapter)} · {game.word(`biome.${spec.biome}.name`)}
            </option>
          ))}
        </SelectField>
        <div className={styles.squad} role="group" aria-label={t('squad')}>
          {POSITIONS.map((position) => (
            <Button
              key={position}
              aria-pressed={positions.includes(position)}
              onClick={() => toggle(position)}
            >
              <Icon kind="position" id={position} /> {game.word(`position.${position}.name`)}
            </Button>
          ))}
        </div>
      </div>
      <div className={styles.panels}>
        <ByFloor
          caption={t('byRarity')}
          floors={floors}
          columns={RARITIES.map((rarity) => ({
            heading: (
              <span style={{ color: RARITY_COLOURS[rarity] }}>{game.word(`rarity.${rarity}`)}</span>
            ),
            chanceOn: (on) =>
              chanceOf(itemOddsOf({ ...customer, floor: on }), (spec) => spec.rarity === rarity),
          }))}
        />
        <ByFloor
          caption={t('byTier')}
          floors={floors}
          columns={TIERS.map((tier) => ({
            heading: roman(tier),
            chanceOn: (on) => chanceOf(tierOddsOf(rules, on), (pick) => pick === tier),
          }))}
        />
      </div>
      <Panel
        title={t('byItem')}
        actions={
          <SelectField
            label={t('floor')}
            value={localFloor}
            onChange={({ target }) => setLocalFloor(Number(target.value))}
          >
            {LOCAL_FLOORS.map((local) => (
              <option key={local} value={local}>
                {local}
              </option>
            ))}
          </SelectField>
        }
      >
        <ByWare odds={itemOddsOf(customer)} floor={floor} />
      </Panel>
      {isWorkbenchOpen(customer) && (
        <Panel title={t('byFitting')}>
          <ByWare odds={fittingOddsOf(customer)} floor={floor} />
        </Panel>
      )}
    </>
  );
}
