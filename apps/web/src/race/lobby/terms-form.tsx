import { SetRaceListed, SetRaceTerms } from '@chaosforge/client/races';
import { RACE_BOUNDS, RACE_LENGTHS, type RaceTerms } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { request } from '@/api/request';
import type { Chapter } from '@/boards/chapters';
import { useChapterName } from '@/boards/use-chapter-name';
import { SelectField } from '@/ui/field';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import type { LiveRace } from '../live-race';
import { RaceRefused } from '../race-refused';
import styles from './lobby.module.css';
import { useSentValue } from './use-sent-value';

const { shopSeconds: clock, series: races } = RACE_BOUNDS;

const CHOICES = {
  floors: RACE_LENGTHS,
  shopSeconds: [clock.min, 45, 60, 90, 120, clock.max],
  series: Array.from({ length: races.max }, (_, index) => index + 1),
};

interface TermsFormProps {
  readonly live: LiveRace;
  readonly chapters: readonly Chapter[];
}

/** The host's choices. Each takes effect as it is made. */
export function TermsForm({ live: { race, accept }, chapters }: TermsFormProps): ReactNode {
  const t = useTranslations('raceRoom.terms');
  const nameOf = useChapterName();
  const { id, chapter, floors, shopSeconds, series } = race;
  const terms = useSentValue<RaceTerms>({ chapter, floors, shopSeconds, series }, async (wanted) =>
    accept((await request(SetRaceTerms, { id, ...wanted })).setRaceTerms),
  );
  const listing = useSentValue(race.listed, async (listed) =>
    accept((await request(SetRaceListed, { id, listed })).setRaceListed),
  );
  const error = terms.error ?? listing.error;

  function choice(term: keyof typeof CHOICES, least = 0): ReactNode {
    // A program can host with any clock.
    const values = [...new Set([...CHOICES[term], race[term]])].sort((one, other) => one - other);
    return (
      <div className={styles.term}>
        <span aria-hidden>{t(`label.${term}`)}</span>
        <Segmented
          label={t(`label.${term}`)}
          value={terms.value[term]}
          options={values.map((value) => ({ value, label: value, disabled: value < least }))}
          onChange={(value) => terms.change({ ...terms.value, [term]: value })}
        />
      </div>
    );
  }

  return (
    <Panel title={t('title')}>
      <SelectField
        label={t('label.chapter')}
        hint={t('chapterHint')}
        value={terms.value.chapter}
        onChange={({ target }) => terms.change({ ...terms.value, chapter: Number(target.value) })}
      >
        {chapters.map((spec) => (
          <option key={spec.chapter} value={spec.chapter}>
            {nameOf(spec)}
          </option>
        ))}
      </SelectField>
      {choice('floors')}
      {choice('shopSeconds')}
      {choice('series', race.number)}
      <label className={styles.listing}>
        <input
          type="checkbox"
          checked={listing.value}
          onChange={({ target }) => listing.change(target.checked)}
        />
        {t('listed')}
      </label>
      {error && <RaceRefused error={error} />}
    </Panel>
  );
}
