import type { GraphqlError } from '@chaosforge/client/errors';
import { ReadHub } from '@chaosforge/client/hub';
import { ReadSignInEnded } from '@chaosforge/client/session';
import { currentRulebook, entryFeeOf } from '@chaosforge/hub';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { serverRequest } from '@/api/server-request';
import { CHAPTERS } from '@/boards/chapters';
import { HubPage } from '@/hub/hub-page';
import { PageMessages } from '@/i18n/page-messages';
import { RefusedPage } from '@/refusal/refused-page';
import { titledBy } from '@/shell/page-title';

const CHAPTERS_WITH_FEES = CHAPTERS.map((spec) => ({
  ...spec,
  fee: entryFeeOf(currentRulebook, 'CAMPAIGN', spec.chapter, 1),
  retainer: entryFeeOf(currentRulebook, 'CAMPAIGN', spec.chapter, 0, true),
}));

export const generateMetadata = titledBy('shell.nav.hub');

/** Someone whose sign-in has ended is refused too, and must not be greeted as a newcomer. */
async function isVisitor({ extensions }: GraphqlError): Promise<boolean> {
  if (extensions?.code !== 'UNAUTHENTICATED') return false;
  const { data } = await serverRequest(ReadSignInEnded);
  return data?.signInEnded === false;
}

/** The page arrives with its hub in it, so that coming home from a trial shows no loading screen. */
export default async function Page(): Promise<ReactNode> {
  const { data, refusal } = await serverRequest(ReadHub);
  if (refusal && !(await isVisitor(refusal))) {
    return <RefusedPage title={(await getTranslations('shell.nav'))('hub')} refusal={refusal} />;
  }
  return (
    <PageMessages features={['hub', 'boards', 'hubText']}>
      <HubPage
        first={data?.hub ?? null}
        chapters={CHAPTERS_WITH_FEES}
        craftingSeal={currentRulebook.hubRules.crafting.seal}
      />
    </PageMessages>
  );
}
