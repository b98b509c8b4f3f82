import type { Locale } from './locales';

export interface Messages {
  readonly [key: string]: string | Messages;
}

/** `messages/FEATURE/LOCALE.json` becomes the namespace FEATURE. */
const FEATURES = import.meta.glob('../messages/*/*.json', { import: 'default' });

/** The names and effects of things are the content library's, under the namespace `game`. */
const GAME: Record<Locale, () => Promise<{ default: Messages }>> = {
  en: () => import('@chaosforge/content/locales/en.json'),
  ko: () => import('@chaosforge/content/locales/ko.json'),
  ja: () => import('@chaosforge/content/locales/ja.json'),
  'zh-Hans': () => import('@chaosforge/content/locales/zh-Hans.json'),
  'zh-Hant': () => import('@chaosforge/content/locales/zh-Hant.json'),
  es: () => import('@chaosforge/content/locales/es.json'),
};

async function messagesIn(locale: Locale): Promise<Messages> {
  const files = Object.entries(FEATURES).filter(([path]) => path.endsWith(`/${locale}.json`));
  const features = files.map(async ([path, load]) => [path.split('/').at(-2), await load()]);
  const { default: game } = await GAME[locale]();
  return { ...(Object.fromEntries(await Promise.all(features)) as Messages), game };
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

/** Messages travel inside the page, and count toward its budget of script. */
const RUN_FEATURES = ['play', 'battle', 'bench', 'theatre'];

export function commonMessagesOf(messages: Messages): Messages {
  return Object.fromEntries(
    Object.entries(messages).filter(([name]) => !RUN_FEATURES.includes(name)),
  );
}
