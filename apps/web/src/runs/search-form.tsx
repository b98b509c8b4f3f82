import { RANKED_MODES } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { FoldedFilters } from '@/boards/folded-filters';
import { useRulesetName } from '@/boards/ruleset-names';
import { useChapterName } from '@/boards/use-chapter-name';
import { SelectField, TextField } from '@/ui/field';
import styles from './browse.module.css';
import { PlayerMatches } from './player-matches';
import { type FilterOptions, type SetFilter, type Search } from './search';

type Option = readonly [value: string | number, label: string];

interface SearchProps {
  readonly search: Search;
  readonly setFilter: SetFilter;
}

/** A name is searched for on Enter, on leaving the field, or by a press on one that it begins. */
function PlayerField({ search, setFilter }: SearchProps): ReactNode {
  const player = search.player ?? '';
  const t = useTranslations('runs');
  const [draft, setDraft] = useState({ player, typed: player });
  if (draft.player !== player) setDraft({ player, typed: player });
  const commit = (): void => setFilter('player', draft.typed.trim());
  return (
    <form
      className={styles.player}
      onSubmit={(event) => {
        event.preventDefault();
        commit();
      }}
    >
      <TextField
        label={t('by.player')}
        type="search"
        placeholder={t('any')}
        autoCapitalize="none"
        spellCheck={false}
        value={draft.typed}
        onChange={({ target }) => setDraft({ player, typed: target.value })}
        onBlur={commit}
      />
      <PlayerMatches
        typed={draft.typed}
        chosen={draft.typed === player ? player : undefined}
        onChoose={({ name }) => {
          setDraft({ player, typed: name });
          setFilter('player', name);
        }}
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
  const filters: readonly (readonly [by: keyof Search, options: readonly Option[]])[] = [
    ['chapter', chapters.map((spec) => [spec.chapter, chapterName(spec)])],
    ['mode', RANKED_MODES.map((mode) => [mode, t(`mode.${mode}`)])],
    ['position', named('position', positions)],
    ['item', named('item', items)],
    [
      'cleared',
      [
        ['true', t('cleared')],
        ['false', t('notCleared')],
      ],
    ],
    ['ruleset', rulesets.map((ruleset) => [ruleset, rulesetName(ruleset)])],
  ];
  const valueOf = (by: keyof Search): string => String(search[by] ?? '');
  const summary = filters.map(
    ([by, options]) => options.find(([value]) => String(value) === valueOf(by))?.[1],
  );
  return (
    <div role="search" className={styles.search}>
      <PlayerField search={search} setFilter={setFilter} />
      <FoldedFilters summary={summary}>
        <div className={styles.filters}>
          {filters.map(([by, options]) => (
            <SelectField
              key={by}
              label={t(`by.${by}`)}
              value={valueOf(by)}
              onChange={({ target }) => setFilter(by, target.value)}
            >
              <option value="">{t('any')}</option>
              {options.map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </SelectField>
          ))}
        </div>
      </FoldedFilters>
    </div>
  );
}
