import type { ReactNode } from 'react';
import { Codex } from '@/codex/codex';
import { PageMessages } from '@/i18n/page-messages';
import { titledBy } from '@/shell/page-title';

export const generateMetadata = titledBy('codex.title');

export default function Page(): ReactNode {
  return (
    <PageMessages features={['codex']}>
      <Codex />
    </PageMessages>
  );
}
