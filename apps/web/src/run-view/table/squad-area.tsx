import { haloOf, sumOf, type RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import { useMedia } from '@/ui/use-media';
import { useControls } from '../controls';
import { weaknessesOf } from '../threats';
import { useMemberName } from '../use-member-name';
import { extentOf } from './extent';
import { MemberView } from './member-view';
import { MiniSatchel } from './satchel-picture';
import styles from './squad-area.module.css';

interface SquadAreaProps {
  readonly state: RunState;
  /** The member whose satchel must be in view. */
  readonly focus: number;
  readonly onFocus: (member: number) => void;
}

/** As many satchels as fit side by side, under a rail of the whole squad when that is not all. */
export function SquadArea({ state, focus, onFocus }: SquadAreaProps): ReactNode {
  const t = useTranslations('run');
  const [growing, setGrowing] = useState<number | null>(null);
  if (useControls()?.holding && growing !== null) setGrowing(null);

  const [wide, middling] = [useMedia('(width >= 1240px)'), useMedia('(width >= 700px)')];
  const { length } = state.members;
  const most = wide ? 4 : middling ? 3 : 1;
  const perPage = Math.ceil(length / Math.ceil(length / most));
  const first = focus - (focus % perPage);
  const shown = [...state.members.entries()].slice(first, first + perPage);

  const extents = shown.map(([index, { cells }]) =>
    extentOf(index === growing ? cells | haloOf(cells) : cells),
  );
  const sizes = {
    '--satchels': shown.length,
    '--all-columns': sumOf(extents, ({ columns }) => columns),
    '--most-rows': Math.max(...extents.map(({ rows }) => rows)),
  } as CSSProperties;

  return (
    <section className={styles.area} aria-label={t('squad')} data-region="squad">
      {length > perPage && (
        <Rail state={state} shown={shown.map(([index]) => index)} onFocus={onFocus} />
      )}
      <div className={styles.satchels} style={sizes}>
        {shown.map(([index]) => (
          <MemberView
            key={index}
            state={state}
            member={index}
            growing={growing === index}
            onGrow={() => setGrowing(growing === index ? null : index)}
          />
        ))}
      </div>
    </section>
  );
}

function Rail({
  state,
  shown,
  onFocus,
}: Omit<SquadAreaProps, 'focus'> & { readonly shown: readonly number[] }): ReactNode {
  const t = useTranslations('run');
  const nameOf = useMemberName(state);
  const holding = useControls()?.holding;
  const { unarmed, broken, breaking } = weaknessesOf(state);
  return (
    <div className={styles.rail}>
      {state.members.map((member, index) => {
        const items = member.satchel.map(({ item }) => item);
        const ailing =
          unarmed.includes(index) ||
          items.some((item) => broken.includes(item) || breaking.includes(item));
        return (
          <button
            key={index}
            type="button"
            className={clsx(
              styles.tab,
              holding?.dragging && holding.ghost?.spot.member === index && styles.aimed,
              holding?.barred.includes(index) && styles.barred,
              items.some(({ uid }) => holding?.partners.includes(uid)) && styles.partner,
            )}
            aria-label={ailing ? t('ailing', { member: nameOf(index) }) : nameOf(index)}
            title={nameOf(index)}
            aria-pressed={shown.includes(index)}
            data-drop="member"
            data-member={index}
            onClick={() => onFocus(index)}
          >
            <Icon kind="position" id={member.spec.id} size={24} />
            <MiniSatchel member={member} />
            {ailing && <Glyph name="warning" className={styles.ailing} />}
          </button>
        );
      })}
    </div>
  );
}
