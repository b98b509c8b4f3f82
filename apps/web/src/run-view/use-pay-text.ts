import { payRangeOf, type RunState } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';

/** What winning the coming battle pays, in words. */
export function usePayText(state: RunState): string {
  const t = useTranslations('table');
  const format = useFormatter();
  const bounds = [...new Set(payRangeOf(state))];
  return t('pay', { ochl: bounds.map((ochl) => format.number(ochl)).join('–') });
}
