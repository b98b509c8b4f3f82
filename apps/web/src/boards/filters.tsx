import { ListPeriods, ListRulesets } from '@chaosforge/client/boards';
import { CURRENT_RULESET_ID } from '@chaosforge/content';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { Backdrop, Glyph, Icon } from '@/art';
import { roman } from '@/run-view/roman';
import { Segmented } from '@/ui/segmented';
import { KINDS, LEAGUES, PERIODS } from './address';
import type { Chapter } from './chapters';
import styles from './filters.module.css';
import { useRulesetName } from './ruleset-names';
import { useAddress } from './use-address';
import { useBoardText } from './use-board-text';
import { useChapterName } from './use-chapter-name';

export function Filters({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

interface ChapterFilterProps {
  readonly chapters: readonly Chapter[];
  readonly chosen: number | undefined;
}

export function ChapterFilter({ chapters, chosen }: ChapterFilterProps): ReactNode {
  const t = useTranslations('boards');
  const nameOf = useChapterName();
  const { go } = useAddress();
  return (
    <div role="radiogroup" aria-label={t('chapter')} className={styles.chapters}>
      {chapters.map((spec) => (
        <label key={spec.chapter} title={nameOf(spec)}>
          <Backdrop biome={spec.biome} />
          {spec.boss && <Icon kind="monster" id={spec.boss} className={styles.boss} />}
          <b>{roman(spec.chapter)}</b>
          <input
            className="covers-label"
            type="radio"
            name="chapter"
            aria-label={nameOf(spec)}
            checked={spec.chapter === chosen}
            onChange={() => go({ chapter: spec.chapter })}
          />
        </label>
      ))}
    </div>
  );
}

export function KindFilter(): ReactNode {
  const t = useTranslations('boards.kind');
  const { address, go } = useAddress();
  return (
    <Segmented
      label={t('label')}
      value={address.kind}
      options={KINDS.map((value) => ({ value, label: t(value) }))}
      onChange={(kind) => go({ kind })}
    />
  );
}

export function LeagueFilter(): ReactNode {
  const t = useTranslations('boards.league');
  const { address, go } = useAddress();
  const options = LEAGUES.map((value) => ({
    value,
    label: (
      <>
        <Glyph name={value === 'BOT' ? 'bot' : 'player'} /> {t(value)}
      </>
    ),
  }));
  return (
    <Segmented
      label={t('label')}
      value={address.league}
      options={options}
      onChange={(league) => go({ league })}
    />
  );
}

/** It is shown only where there is a choice: on a server that has boards of an earlier ruleset. */
export function RulesetFilter(): ReactNode {
  const t = useTranslations('runs');
  const nameOf = useRulesetName();
  const { address, go } = useAddress();
  const { data } = useQuery(ListRulesets);
  const chosen = address.ruleset ?? CURRENT_RULESET_ID;
  const rulesets = new Set([CURRENT_RULESET_ID, ...(data?.rulesets ?? []), chosen]);
  if (rulesets.size === 1) return null;
  return (
    <select
      className={styles.select}
      aria-label={t('by.ruleset')}
      value={chosen}
      onChange={({ target }) => go({ ruleset: Number(target.value), key: undefined })}
    >
      {[...rulesets].map((ruleset) => (
        <option key={ruleset} value={ruleset}>
          {nameOf(ruleset)}
        </option>
      ))}
    </select>
  );
}

export function PeriodFilter(): ReactNode {
  const t = useTranslations('boards.period');
  const { address, go } = useAddress();
  return (
    <>
      <Segmented
        label={t('label')}
        value={address.period}
        options={PERIODS.map((value) => ({ value, label: t(value) }))}
        onChange={(period) => go({ period, key: undefined })}
      />
      {address.period !== 'ALL_TIME' && <PastPeriods key={address.period} />}
    </>
  );
}

function PastPeriods(): ReactNode {
  const t = useTranslations('boards.period');
  const text = useBoardText();
  const { address, go } = useAddress();
  const { data } = useQuery(ListPeriods, { kind: address.period, ruleset: address.ruleset });
  if (!data) return null;
  const current = data.periods[0]?.key;
  const chosen = address.key ?? current;
  return (
    <select
      className={styles.select}
      aria-label={t('which')}
      value={chosen}
      onChange={({ target: { value } }) => go({ key: value === current ? undefined : value })}
    >
      {data.periods.map((period) => (
        <option key={period.key} value={period.key} suppressHydrationWarning>
          {text.period(period)}
        </option>
      ))}
      {!data.periods.some(({ key }) => key === chosen) && <option>{chosen}</option>}
    </select>
  );
}
