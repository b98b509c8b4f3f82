import { CHAPTERS } from '@/boards/chapters';
import type { Translator } from '@/i18n/keys';
import type { Card } from './card';

/** The id of the card of the site itself. Any other page's is the key of its title. */
export const SITE_CARD = 'home.title';

/** Null unless the key is that of a message that takes no arguments. */
function plainMessage(t: Translator, key: string): string | null {
  const message: unknown = t.has(key as never) ? t.raw(key as never) : null;
  return typeof message === 'string' && !/[{<]/.test(message) ? message : null;
}

/** The `lead` beside a page's `title`, or else what the site is. */
export function pageLineOf(t: Translator, key: string): string {
  const lead = key.endsWith('.title') ? plainMessage(t, key.replace(/title$/, 'lead')) : null;
  return lead ?? t('shell.description');
}

export function pageCardOf(t: Translator, key: string): Card | null {
  const title = plainMessage(t, key);
  if (title === null) return null;
  // Any picture will do, as long as a page keeps its own.
  const chapter = 1 + (Buffer.from(key).reduce((sum, byte) => sum + byte, 0) % CHAPTERS.length);
  return { chapter, title, line: pageLineOf(t, key) };
}
