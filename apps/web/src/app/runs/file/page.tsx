import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Cinema } from '@/theatre/run-page';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('theatre.file'))('title') };
}

export default function Page(): ReactNode {
  return <Cinema />;
}
