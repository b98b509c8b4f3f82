import type account from '../messages/account/en.json';
import type admin from '../messages/admin/en.json';
import type battle from '../messages/battle/en.json';
import type bench from '../messages/bench/en.json';
import type boards from '../messages/boards/en.json';
import type choosing from '../messages/choosing/en.json';
import type codex from '../messages/codex/en.json';
import type credits from '../messages/credits/en.json';
import type daily from '../messages/daily/en.json';
import type home from '../messages/home/en.json';
import type hub from '../messages/hub/en.json';
import type live from '../messages/live/en.json';
import type play from '../messages/play/en.json';
import type profile from '../messages/profile/en.json';
import type refusal from '../messages/refusal/en.json';
import type report from '../messages/report/en.json';
import type rules from '../messages/rules/en.json';
import type run from '../messages/run/en.json';
import type runs from '../messages/runs/en.json';
import type shell from '../messages/shell/en.json';
import type table from '../messages/table/en.json';
import type theatre from '../messages/theatre/en.json';
import type game from '@chaosforge/content/locales/en.json';
import type hubText from '@chaosforge/content/locales/hub/en.json';
import type { Locale } from './locales';

type FieldOf<Entry> = Entry extends object ? keyof Entry & string : never;

/**
 * An id is a ruleset's data and so any string, which the content library's tests hold to its text.
 * In these tables the compiler checks the rest of a key: `item` and `name` in `item.ID.name`.
 */
type WithOpenIds<Texts, Table extends keyof Texts = keyof Texts> = Omit<Texts, Table> & {
  [Name in Table]: Texts[Name][keyof Texts[Name]] extends string
    ? Record<string, string>
    : Record<`${string}.${FieldOf<Texts[Name][keyof Texts[Name]]>}`, string>;
};

type RulesetTable =
  | 'item'
  | 'chimera'
  | 'fitting'
  | 'monster'
  | 'blessing'
  | 'ruin'
  | 'synergy'
  | 'biome'
  | 'position'
  | 'skill'
  | 'archetype'
  | 'tag'
  | 'weaponClass'
  | 'socket'
  | 'mark';

// English is the source, so the compiler checks every key against its files.
declare module 'next-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: {
      account: typeof account;
      admin: typeof admin;
      battle: typeof battle;
      bench: typeof bench;
      boards: typeof boards;
      choosing: typeof choosing;
      codex: typeof codex;
      credits: typeof credits;
      daily: typeof daily;
      home: typeof home;
      hub: typeof hub;
      live: typeof live;
      play: typeof play;
      profile: typeof profile;
      refusal: typeof refusal;
      report: typeof report;
      rules: typeof rules;
      run: typeof run;
      runs: typeof runs;
      shell: typeof shell;
      table: typeof table;
      theatre: typeof theatre;
      game: WithOpenIds<typeof game, RulesetTable>;
      hubText: WithOpenIds<Omit<typeof hubText, 'cosmetic'>> & {
        cosmetic: WithOpenIds<typeof hubText.cosmetic, 'set'>;
      };
    };
  }
}
