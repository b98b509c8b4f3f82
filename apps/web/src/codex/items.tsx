import { currentRuleset as rules } from '@chaosforge/content';
import { ELEMENTS, RARITIES, TIERS, buyPrice, newItem, sellPrice } from '@chaosforge/engine';
import type { ItemSpec, Tier } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Note } from '../run-view/cards/card';
import { ItemCard } from '../run-view/cards/item-card';
import { plainContext } from '../run-view/figures';
import { useGameText } from '../run-view/use-game-text';
import { roman } from '../run-view/roman';
import { SelectField } from '../ui/field';
import { Segmented } from '../ui/segmented';
import styles from './codex.module.css';
import { Entries, Entry, Shape } from './entry';

export function ItemEntry({
  spec,
  tier = 1,
}: {
  readonly spec: ItemSpec;
  readonly tier?: Tier;
}): ReactNode {
  const t = useTranslations('codex.items');
  const context = plainContext(rules);
  const found = spec.origin === 'oopart';
  const item = newItem(0, spec, found ? 1 : tier, 0);
  const price = found ? 0 : buyPrice(rules, spec.rarity, item.tier, context.floor);
  const sale = sellPrice(rules, spec.rarity, item.tier, context.floor);
  const points = Math.abs(price - sale) * rules.rewards.score.ochl;
  return (
    <Entry figure={<Shape spec={spec} />}>
      <ItemCard context={context} item={item}>
        <Note>{t(found ? 'found' : 'bought', { price, sale, points })}</Note>
      </ItemCard>
    </Entry>
  );
}

/** Each filter is a field of the spec, with its values and the keys of their names. */
const FILTERS = {
  category: [...new Set(rules.items.map(({ category }) => category))].map(
    (id) => [id, id === 'relic' ? 'origin.oopart' : (`tag.${id}` as const)] as const,
  ),
  rarity: RARITIES.map((id) => [id, `rarity.${id}`] as const),
  element: ELEMENTS.map((id) => [id, `element.${id}`] as const),
};
const FIELDS = Object.keys(FILTERS) as (keyof typeof FILTERS)[];

export function Items(): ReactNode {
  const t = useTranslations('codex');
  const game = useGameText();
  const [wanted, setWanted] = useState({ category: '', rarity: '', element: '' });
  const [tier, setTier] = useState<Tier>(1);
  const shown = rules.items.filter((spec) =>
    FIELDS.every((field) => !wanted[field] || spec[field] === wanted[field]),
  );
  return (
    <>
      <div className={styles.filters}>
        {FIELDS.map((field) => (
          <SelectField
            key={field}
            label={t(`filter.${field}`)}
            value={wanted[field]}
            onChange={({ target }) => setWanted({ ...wanted, [field]: target.value })}
          >
            <option value="">{t('filter.any')}</option>
            {FILTERS[field].map(([value, name]) => (
              <option key={value} value={value}>
                {game.word(name)}
              </option>
            ))}
          </SelectField>
        ))}
        <div className={styles.choice}>
          <span aria-hidden>{t('tier')}</span>
          <Segmented
            label={t('tier')}
            value={tier}
            options={TIERS.map((value) => ({ value, label: roman(value) }))}
            onChange={setTier}
          />
        </div>
      </div>
      <p role="status" className={styles.note}>
        {t('found', { count: shown.length })} {t('items.note')}
      </p>
      <Entries>
        {shown.map((spec) => (
          <ItemEntry key={spec.id} spec={spec} tier={tier} />
        ))}
      </Entries>
    </>
  );
}
