'use client';

import { useSearchParams } from 'next/navigation';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { browserStorage } from '@/storage/browser-storage';
import { useStoragePlayer } from '@/storage/use-player-stored';
import { Loading } from '@/ui/notice';
import { challengeParamsOf, type ChallengeParams } from './challenge/challenge-params';
import { ChallengeStart } from './challenge/challenge-start';
import { Lobby } from './lobby/lobby';
import { lobbyParamsOf, type LobbyParams } from './lobby/lobby-params';
import { TowerStart } from './lobby/tower-start';
import { RunScreen } from './run-screen';
import type { Progress } from './run/progress';
import { RunStore, type CloseReason } from './run/run-store';
import { SaveStorage } from './run/save-storage';

type Screen =
  | { readonly store: RunStore; readonly resumed?: boolean }
  | { readonly challenge: ChallengeParams }
  | { readonly params: LobbyParams; readonly closeReason?: CloseReason };

function screenOf(run: Progress, resumed?: boolean): Screen {
  return { store: new RunStore(new SaveStorage(browserStorage), run), resumed };
}

function currentScreen(): Screen {
  const run = new SaveStorage(browserStorage).current;
  return run ? screenOf(run) : { params: {} };
}

/** The run that this tab was playing, or the lobby if there is none or the address asks. */
export function Play(): ReactNode {
  const query = useSearchParams().toString();
  const player = useStoragePlayer();
  const known = player !== undefined;
  const [{ screen, visit }, setShown] = useState<{ screen?: Screen; visit: number }>({ visit: 0 });
  const show = (next: Screen): void =>
    setShown((last) => ({ screen: next, visit: last.visit + 1 }));

  // Saves are in the browser, so the server cannot know which screen to send. Choosing it during
  // the render spares a player who comes from another page any loading screen.
  const [appliedQuery, setAppliedQuery] = useState<string>();
  if (known && query !== appliedQuery) {
    setAppliedQuery(query);
    const challenge = challengeParamsOf(new URLSearchParams(query));
    const params = lobbyParamsOf(new URLSearchParams(query));
    if (challenge) show({ challenge });
    else if (params) setShown({ visit, screen: { params } });
    else if (!screen) show(currentScreen());
  }
  const store = screen && 'store' in screen ? screen.store : null;
  useLayoutEffect(() => store?.saves.enter(store.get()), [store]);

  if (!screen || !known) return <Loading />;
  const enter = (run: Progress, resumed?: boolean): void => {
    // The query is removed, so that a reload does not start another run.
    history.replaceState(null, '', location.pathname);
    show(screenOf(run, resumed));
  };
  if ('challenge' in screen)
    return <ChallengeStart key={visit} params={screen.challenge} player={player} onEnter={enter} />;
  if ('params' in screen) {
    const { tower } = screen.params;
    if (tower) return <TowerStart key={tower} day={tower} player={player} onEnter={enter} />;
    return (
      <Lobby key={JSON.stringify(screen.params)} {...screen} player={player} onEnter={enter} />
    );
  }
  const leave = (): void => {
    screen.store.saves.leave();
    show({ params: {} });
  };
  // A visitor's Practice run goes on once they have signed in. Any other gives way to the lobby.
  const close = (closeReason: CloseReason): void => {
    const run = new SaveStorage(browserStorage).load(screen.store.get().save.ticket.runId);
    show(run && typeof run !== 'string' ? screenOf(run) : { params: {}, closeReason });
  };
  return (
    <RunScreen
      key={visit}
      {...screen}
      onLeave={leave}
      onChallenge={(challenge) => show({ challenge })}
      onClosed={close}
      onEnter={(run) => show(screenOf(run))}
    />
  );
}
