import type { Locale } from './locales';

export interface Messages {
  readonly [key: string]: string | Messages;
}

/** `messages/FEATURE/LOCALE.json` becomes the namespace FEATURE. */
const FEATURES = import.meta.glob('../messages/*/*.json', { import: 'default' });

async function messagesIn(locale: Locale): Promise<Messages> {
  const files = Object.entries(FEATURES).filter(([path]) => path.endsWith(`/${locale}.json`));
  const features = files.map(async ([path, load]) => [path.split('/').at(-2), await load()]);
  return Object.fromEntries(await Promise.all(features)) as Messages;
}

function overlaid(fallback: Messages, wanted: Messages): Messages {
  const merged: Record<string, string | Messages> = { ...fallback };
  for (const [key, value] of Object.entries(wanted)) {
    const under = fallback[key];
    const nested = typeof value === 'object' && typeof under === 'object';
    merged[key] = nested ? overlaid(under, value) : value;
  }
  return merged;
}

export async function messagesFor(locale: Locale): Promise<Messages> {
  const english = await messagesIn('en');
  return locale === 'en' ? english : overlaid(english, await messagesIn(locale));
}
