import { hasMessage, type Translator } from '@/i18n/keys';

/** A racer, or a line of a series' table. */
export interface Named {
  readonly policy: string | null;
  readonly player: { readonly name: string; readonly bot: boolean } | null;
}

export function nameOfRacer(t: Translator, { policy, player }: Named): string {
  if (policy === null) return player?.name ?? t('race.deleted');
  // The server tells a race's house bots apart by a number at the end of an English name.
  const number = /\d+$/.exec(player?.name ?? '')?.[0] ?? '';
  const key = `race.bot.${policy}`;
  return `${hasMessage(t, key) ? t(key) : t('race.houseBot')} ${number}`.trim();
}
