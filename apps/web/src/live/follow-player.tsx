'use client';

import { ReadOnAir, type ReadOnAirQuery } from '@chaosforge/client/live';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { profileHref } from '@/boards/profile-href';
import { Refused } from '@/refusal/refused';
import { LinkButton } from '@/ui/button';
import { Loading } from '@/ui/notice';
import { ChannelBar } from './channel';
import styles from './channel.module.css';
import type { Show } from './programme';
import { ShowView } from './show-view';
import { usePolled } from './use-polled';

/** A race has a clock, so it is what a player with a run open as well is at. */
function onAirOf(player: ReadOnAirQuery['player'] | undefined): Show | undefined {
  if (player?.liveRaceId) return { kind: 'race', id: player.liveRaceId, reason: 'live' };
  if (player?.openRun?.watchable) return { kind: 'run', id: player.openRun.id, reason: 'live' };
  return undefined;
}

interface FollowPlayerProps {
  readonly name: string;
  readonly bare?: boolean;
}

/** Whatever a player is playing. Each run or race is shown to its end, and stays until the next. */
export function FollowPlayer({ name: asked, bare }: FollowPlayerProps): ReactNode {
  const t = useTranslations('guide.follow');
  const { data, error, reload } = usePolled(ReadOnAir, { name: asked });
  const name = data?.player?.name ?? asked;
  const onAir = onAirOf(data?.player);
  const [{ show, turn }, setOn] = useState<{ show?: Show; turn: number }>({ turn: 0 });
  const putOn = (next?: Show): void => setOn({ show: next, turn: turn + 1 });
  if (show ? !data?.player?.watchable : onAir) putOn(onAir);
  const named = { name: () => <bdi>{name}</bdi> };

  if (show) {
    return (
      <>
        {!bare && <ChannelBar title={t.rich('following', named)} show={show} />}
        <ShowView
          key={turn}
          {...{ show, bare }}
          racer={name}
          // A show that has stopped while it is still on the air has failed, and is tried again.
          onIdle={({ expectsMore }) =>
            onAir && (onAir.id !== show.id || !expectsMore) && putOn(onAir)
          }
        />
      </>
    );
  }
  if (!data) return error ? <Refused error={error} onRetry={reload} /> : <Loading />;
  return (
    <div className={styles.offAir} role="status">
      <Glyph name="eye" size={56} />
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <p>{t(data.player ? (data.player.watchable ? 'offAir' : 'hidden') : 'unknown')}</p>
      {!bare && data.player && (
        <LinkButton href={profileHref(name)} prefetch={false}>
          {t('profile')}
        </LinkButton>
      )}
    </div>
  );
}
