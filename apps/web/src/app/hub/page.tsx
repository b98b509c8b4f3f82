import { currentRulebook, entryFeeOf } from '@chaosforge/hub';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { GraphqlError } from '@/api/request';
import { serverRequest } from '@/api/server-request';
import { CHAPTERS } from '@/boards/chapters';
import { HUB, type Hub } from '@/hub/hub-api';
import { HubPage } from '@/hub/hub-page';
import { PageMessages } from '@/i18n/page-messages';
import { RefusedPage } from '@/refusal/refused-page';

const CHAPTERS_WITH_FEES = CHAPTERS.map((spec) => ({
  ...spec,
  fee: entryFeeOf(currentRulebook, 'CAMPAIGN', spec.chapter, 1),
  retainer: entryFeeOf(currentRulebook, 'CAMPAIGN', spec.chapter, 0, true),
}));

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('shell.nav'))('hub') };
}

/** Someone whose sign-in has ended is refused too, and must not be greeted as a newcomer. */
async function isVisitor({ extensions }: GraphqlError): Promise<boolean> {
  if (extensions?.code !== 'UNAUTHENTICATED') return false;
  const { data } = await serverRequest<{ signInEnded: boolean }>('{ signInEnded }');
  return data?.signInEnded === false;
}

/** The page arrives with its hub in it, so that coming home from a trial shows no loading screen. */
export default async function Page(): Promise<ReactNode> {
  const { data, refusal } = await serverRequest<{ hub: Hub }>(HUB);
  if (refusal && !(await isVisitor(refusal))) {
    return <RefusedPage title={(await getTranslations('shell.nav'))('hub')} refusal={refusal} />;
  }
  return (
    <PageMessages features={['hub', 'hubText']}>
      <HubPage
        first={data?.hub ?? null}
        chapters={CHAPTERS_WITH_FEES}
        craftingSeal={currentRulebook.hubRules.crafting.seal}
      />
    </PageMessages>
  );
}
