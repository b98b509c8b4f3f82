import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Racer } from '../live-race';
import { RacerName } from '../racer-name';

/** A guest hardly knows their own name, so a racer's own row says "You". */
export function NameTag({
  racer,
  own,
}: {
  readonly racer: Racer;
  readonly own: boolean;
}): ReactNode {
  const t = useTranslations('race');
  return own ? <strong className="text-warn">{t('you')}</strong> : <RacerName racer={racer} />;
}
