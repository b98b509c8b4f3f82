import { currentRulebook, entryFeeOf } from '@chaosforge/hub';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ApiError } from '@/api/request';
import { serverRequest } from '@/api/server-request';
import { CHAPTERS } from '@/boards/chapters';
import { HUB, type Hub } from '@/hub/hub-api';
import { HubPage } from '@/hub/hub-page';
import { PageMessages } from '@/i18n/page-messages';

const DESTINATIONS = CHAPTERS.map((spec) => ({
  ...spec,
  fee: entryFeeOf(currentRulebook, 'CAMPAIGN', spec.chapter, 1),
  retainer: entryFeeOf(currentRulebook, 'CAMPAIGN', spec.chapter, 0, true),
}));

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('shell.nav'))('hub') };
}

async function findHub(): Promise<Hub | null> {
  try {
    return (await serverRequest<{ hub: Hub }>(HUB)).hub;
  } catch (cause) {
    if (ApiError.from(cause).code === 'UNAUTHENTICATED') return null;
    throw cause;
  }
}

/** The page arrives with its hub in it, so that coming home from a trial shows no loading screen. */
export default async function Page(): Promise<ReactNode> {
  return (
    <PageMessages features={['hub', 'hubText']}>
      <HubPage
        first={await findHub()}
        chapters={DESTINATIONS}
        craftingSeal={currentRulebook.hubRules.crafting.seal}
      />
    </PageMessages>
  );
}
