'use client';

import { useSearchParams } from 'next/navigation';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { Loading } from '@/ui/notice';
import { Lobby } from './lobby/lobby';
import { wishOf, type Wish } from './lobby/wish';
import { RunScreen } from './run-screen';
import type { Progress } from './run/progress';
import { shelf } from './run/shelf';

type Screen = { readonly run: Progress } | { readonly wish: Wish };

function currentScreen(): Screen {
  const run = shelf.current && shelf.load(shelf.current);
  return run ? { run } : { wish: {} };
}

/** The run that this browser was playing, or the lobby if there is none or the address asks. */
export function Play(): ReactNode {
  const query = useSearchParams().toString();
  const [{ screen, visit }, setShown] = useState<{ screen?: Screen; visit: number }>({ visit: 0 });
  const show = (next: Screen): void =>
    setShown((last) => ({ screen: next, visit: last.visit + 1 }));

  // Saves are in the browser, so the server cannot know which screen to send. Choosing it before
  // the first paint spares a player who comes from another page any loading screen.
  useLayoutEffect(() => {
    const wish = wishOf(new URLSearchParams(query));
    if (wish) setShown((last) => ({ ...last, screen: { wish } }));
    else if (!screen) show(currentScreen());
  }, [query]);

  if (!screen) return <Loading />;
  if ('wish' in screen) {
    const enter = (run: Progress): void => {
      // The address has been obeyed. A reload must not start another run.
      history.replaceState(null, '', location.pathname);
      show({ run });
    };
    return <Lobby key={JSON.stringify(screen.wish)} wish={screen.wish} onEnter={enter} />;
  }
  const leave = (): void => {
    shelf.current = null;
    show({ wish: {} });
  };
  return (
    <RunScreen
      key={visit}
      start={screen.run}
      onLeave={leave}
      onDisplaced={() => show(currentScreen())}
    />
  );
}
