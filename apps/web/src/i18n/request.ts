import { getRequestConfig } from 'next-intl/server';
import { cookies, headers } from 'next/headers';
import { LOCALE_COOKIE, pickLocale } from './locales';
import { messagesFor } from './messages';

export default getRequestConfig(async () => {
  const chosen = (await cookies()).get(LOCALE_COOKIE)?.value;
  const locale = pickLocale(chosen, (await headers()).get('accept-language'));
  // Days and periods turn at 00:00 UTC, and the server does not know the reader's zone.
  return { locale, timeZone: 'UTC', messages: await messagesFor(locale) };
});
