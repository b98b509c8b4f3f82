import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { QueryState } from '@/api/use-query';
import { Loading } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { Refused } from './refused';

/** Stands in for a page while the browser asks for its content, and says why if that fails. */
export function NotLoaded({ query }: { readonly query: QueryState<unknown> }): ReactNode {
  const t = useTranslations('shell');
  if (!query.error) return <Loading />;
  return (
    <Page narrow title={t('notLoaded')}>
      <Refused error={query.error} onRetry={query.reload} />
    </Page>
  );
}
