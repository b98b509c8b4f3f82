import { useTranslations } from 'next-intl';
import { ApiError } from './request';

/** Words for a failed request: translated by its code, or else the server's own message. */
export function useErrorText(): (cause: unknown) => string {
  const t = useTranslations('shell.error');
  return (cause) => {
    const { code, message, extensions } = ApiError.from(cause);
    const seconds = Number(extensions.retryAfterSeconds ?? 1);
    return t.has(code) ? t(code, { seconds }) : message;
  };
}
