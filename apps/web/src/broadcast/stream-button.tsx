import { useTranslations } from 'next-intl';
import { Suspense, useState, type ReactNode } from 'react';
import { awaited } from '@/api/waits';
import { Glyph } from '@/art';
import type { LiveRace } from '@/race/live-race';
import { Button } from '@/ui/button';
import { lazyPart } from '@/ui/lazy-part';

const StreamLinks = lazyPart(async () => (await awaited(import('./stream-links'))).StreamLinks);

interface StreamButtonProps {
  readonly live: LiveRace;
  /** For a row of controls: a mark with no words. */
  readonly small?: boolean;
}

export function StreamButton({ live, small }: StreamButtonProps): ReactNode {
  const title = useTranslations('broadcast.stream')('title');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        {...(small && { size: 'small', title, 'aria-label': title })}
        onClick={() => setOpen(true)}
      >
        <Glyph name="link" /> {!small && title}
      </Button>
      <Suspense>{open && <StreamLinks live={live} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
