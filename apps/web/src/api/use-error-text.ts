import { ApiError } from '@chaosforge/client/errors';
import { useTranslations } from 'next-intl';
import { hasMessage } from '@/i18n/keys';

const LONG_WAIT_SECONDS = 120;

/** Words for a failed request: translated by its code, or else around the server's own reason. */
export function useErrorText(): (cause: unknown) => string {
  const t = useTranslations('shell.error');
  return (cause) => {
    const { code, message, extensions } = ApiError.from(cause);
    const seconds = Number(extensions.retryAfterSeconds ?? 1);
    if (seconds >= LONG_WAIT_SECONDS) return t('longWait', { minutes: Math.ceil(seconds / 60) });
    return hasMessage(t, code) ? t(code, { seconds }) : t('other', { reason: message });
  };
}
