import { ReadDayTerms } from '@chaosforge/client/lobby';
import { rulesetOf } from '@chaosforge/content';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { hrefOf } from '@/boards/address';
import { Refused } from '@/refusal/refused';
import { LinkButton } from '@/ui/button';
import { Loading, Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { practiseTower } from '../launch';
import type { Progress } from '../run/progress';
import { PracticeStart } from './practice-start';

interface TowerStartProps {
  readonly day: string;
  readonly player: string;
  readonly onEnter: (run: Progress) => void;
}

/** Starts a Practice run on a day's tower, or says why there is none. */
export function TowerStart({ day, ...rest }: TowerStartProps): ReactNode {
  const t = useTranslations('play.lobby');
  const { me } = useSession();
  const { data, error, reload } = useQuery(ReadDayTerms, { day });
  if (!data && !error) return <Loading>{t('starting')}</Loading>;

  const daily = data?.daily;
  const rules = daily && rulesetOf(daily.ruleset);
  if (rules?.commonSecrets && daily?.secret) {
    const tower = { rules, chapter: daily.chapter, commonSecret: daily.secret };
    const launch = (): Progress => practiseTower(tower, me?.looks);
    return <PracticeStart title={t('practiseTower')} launch={launch} {...rest} />;
  }
  const toDaily = (
    <LinkButton href={hrefOf('/daily', { day: daily?.day })} prefetch={false}>
      <Glyph name="calendar" /> {t('modes.DAILY')}
    </LinkButton>
  );
  return (
    <Page title={t('practiseTower')} actions={toDaily}>
      {error ? (
        <Refused error={error} onRetry={reload} badInput={t('noTower')} />
      ) : (
        <Notice tone="warn">
          {daily && !rules ? t('unknownRuleset', { ruleset: daily.ruleset }) : t('noTower')}
        </Notice>
      )}
    </Page>
  );
}
