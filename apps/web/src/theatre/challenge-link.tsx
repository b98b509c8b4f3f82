import { useTranslations } from 'next-intl';
import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { Glyph } from '../art';
import { challengeHref } from '../play/challenge/address';
import type { ChallengeParams } from '../play/challenge/challenge-params';
import { LinkButton } from '../ui/button';

export type ChallengeSource = ChallengeParams['source'];

const GLYPHS = { beat: 'trophy', retry: 'restart' } as const;

type Look = Pick<ComponentProps<typeof LinkButton>, 'tone' | 'size' | 'className'>;

/** Leads to Practice on this run's tower: from its foot, or at one of its fights. */
export function ChallengeLink({ goal, source, floor, ...look }: ChallengeParams & Look): ReactNode {
  const t = useTranslations('theatre.challenge');
  // A file is packed into the link.
  const href = useMemo(() => challengeHref({ goal, source, floor }), [goal, source, floor]);
  return (
    <LinkButton href={href} prefetch={false} title={t(`${goal}.hint`)} {...look}>
      <Glyph name={GLYPHS[goal]} /> {t(`${goal}.title`)}
    </LinkButton>
  );
}
