'use client';

import { ApiError, type GraphqlError } from '@chaosforge/client/errors';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button, LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { ForgetSignIn } from './forget-sign-in';
import { Refused } from './refused';
import styles from './refused-page.module.css';

interface RefusedPageProps {
  readonly title?: string;
  readonly refusal: GraphqlError;
}

/** Stands in for a page whose content the API did not give: it says why, and what to do. */
export function RefusedPage({ refusal, ...props }: RefusedPageProps): ReactNode {
  const t = useTranslations('shell');
  const title = props.title ?? t('notLoaded');
  const error = ApiError.fromGraphql(refusal);
  const { code } = error;
  if (code !== 'BANNED' && code !== 'UNAUTHENTICATED') {
    return (
      <Page narrow title={title}>
        <Refused error={error} />
        <div className={styles.actions}>
          <Button tone="brass" onClick={() => location.reload()}>
            {t('retry')}
          </Button>
        </div>
      </Page>
    );
  }
  return (
    <Page narrow title={title}>
      <Notice tone="warn">{t(`account.${code}`)}</Notice>
      <div className={styles.actions} data-refused-page>
        {code === 'UNAUTHENTICATED' && (
          <LinkButton tone="brass" href="/account?way=login" prefetch={false}>
            {t('account.signIn')}
          </LinkButton>
        )}
        <ForgetSignIn label={t(code === 'BANNED' ? 'account.signOut' : 'account.startAgain')} />
      </div>
    </Page>
  );
}
