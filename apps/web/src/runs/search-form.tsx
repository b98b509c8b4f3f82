import { RANKED_MODES } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useRulesetName } from '@/boards/ruleset-names';
import { useChapterName } from '@/boards/use-chapter-name';
import { SelectField, TextField } from '@/ui/field';
import styles from './browse.module.css';
import { type FilterOptions, type SetFilter, type Search } from './search';

type Option = readonly [value: string | number, label: string];

interface SearchProps {
  readonly search: Search;
  readonly setFilter: SetFilter;
}

/** A name is searched for once it is fully typed: on Enter, or on leaving the field. */
function PlayerField({ search, setFilter }: SearchProps): ReactNode {
  const player = search.player ?? '';
  const t = useTranslations('runs');
  const [draft, setDraft] = useState({ player, typed: player });
  if (draft.player !== player) setDraft({ player, typed: player });
  const commit = (): void => setFilter('player', draft.typed.trim());
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        commit();
      }}
    >
      <TextField
        label={t('by.player')}
        type="search"
        placeholder={t('any')}
        value={draft.typed}
        onChange={({ target }) => setDraft({ player, typed: target.value })}
        onBlur={commit}
      />
    </form>
  );
}

export function SearchForm(props: SearchProps & FilterOptions): ReactNode {
  const { search, setFilter, rulesets, chapters, positions, items } = props;
  const t = useTranslations('runs');
  const game = useTranslations('game');
  const chapterName = useChapterName();
  const rulesetName = useRulesetName();
  const named = (kind: 'item' | 'position', ids: readonly string[]): Option[] =>
    ids.map((id) => [id, game(`${kind}.${id}.name`)]);
  const select = (by: keyof Search, options: readonly Option[]): ReactNode => (
    <SelectField
      label={t(`by.${by}`)}
      value={String(search[by] ?? '')}
      onChange={({ target }) => setFilter(by, target.value)}
    >
      <option value="">{t('any')}</option>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
  return (
    <div role="search" className={styles.search}>
      {select(
        'chapter',
        chapters.map((spec) => [spec.chapter, chapterName(spec)]),
      )}
      {select(
        'mode',
        RANKED_MODES.map((mode) => [mode, t(`mode.${mode}`)]),
      )}
      <PlayerField search={search} setFilter={setFilter} />
      {select('position', named('position', positions))}
      {select('item', named('item', items))}
      {select('cleared', [
        ['true', t('cleared')],
        ['false', t('notCleared')],
      ])}
      {select(
        'ruleset',
        rulesets.map((ruleset) => [ruleset, rulesetName(ruleset)]),
      )}
    </div>
  );
}
