import type { ApiError } from '@chaosforge/client/errors';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { hasMessage } from '@/i18n/keys';
import { Refused } from '@/refusal/refused';
import { Notice } from '@/ui/notice';

interface RaceRefusedProps {
  readonly error: ApiError;
  readonly onRetry?: () => void;
}

/** `Refused`, with words for the codes that only races have. */
export function RaceRefused({ error, onRetry }: RaceRefusedProps): ReactNode {
  const t = useTranslations('race.error');
  const { code, extensions } = error;
  if (!hasMessage(t, code)) return <Refused error={error} onRetry={onRetry} />;
  return <Notice tone="bad">{t(code, extensions as Record<string, number>)}</Notice>;
}
