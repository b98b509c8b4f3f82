import { haloOf, sumOf, type RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import { useMedia } from '@/ui/use-media';
import { useControls, usePointer } from '../controls';
import { weaknessesOf } from '../threats';
import { useMemberName } from '../use-member-name';
import { extentOf } from './extent';
import { MemberView } from './member-view';
import pointing from './pointer.module.css';
import { MiniSatchel } from './satchel-picture';
import styles from './squad-area.module.css';

interface SquadAreaProps {
  readonly state: RunState;
  /** The member whose satchel must be in view. */
  readonly focus: number;
  readonly onFocus: (member: number) => void;
}

/** A cell at its smallest, a satchel's rim and gap, and the page's gutters with and without its side. */
const PIXELS = { cell: 44, rim: 36, gutters: 24, guttersAndSide: 336 };

/** A spectator drags nothing and can have smaller cells, down to the width of a member's stats. */
const WATCHED_PIXELS = { cell: 30, member: 196, rail: 152 };

/** How many of the squad's widest satchels fit side by side. A phone shows one. */
function useSatchelsAbreast({ members }: RunState): number {
  const { cell, member, rail } = useControls() ? { ...PIXELS, member: 0, rail: 0 } : WATCHED_PIXELS;
  const widths = members
    .map(({ cells }) => Math.max(member, extentOf(cells).columns * cell + PIXELS.rim))
    .sort((one, other) => other - one);
  function roomFor(count: number): string {
    const width = sumOf(widths.slice(0, count), (one) => one) + (count < members.length ? rail : 0);
    const alone = Math.max(700, width + PIXELS.gutters);
    const beside = Math.max(900, width + PIXELS.guttersAndSide);
    return `(height >= 500px) and ((${alone}px <= width < 900px) or (width >= ${beside}px))`;
  }
  const fitting = [useMedia(roomFor(2)), useMedia(roomFor(3)), useMedia(roomFor(4))];
  return 1 + fitting.filter(Boolean).length;
}

/** As many satchels as fit side by side, under a rail of the whole squad when that is not all. */
export function SquadArea({ state, focus, onFocus }: SquadAreaProps): ReactNode {
  const t = useTranslations('run');
  const [growing, setGrowing] = useState<number | null>(null);
  if (useControls()?.holding && growing !== null) setGrowing(null);

  const { length } = state.members;
  const most = useSatchelsAbreast(state);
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
  };

  return (
    <section className={styles.area} aria-label={t('squad')} data-region="squad">
      <div className={styles.squad}>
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
              onGrow={() => {
                // A wider satchel may change the pages, and this one must stay in view.
                onFocus(index);
                setGrowing(growing === index ? null : index);
              }}
            />
          ))}
        </div>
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
  const pointer = usePointer();
  const { unarmed, broken, breaking } = weaknessesOf(state);
  return (
    <div className={styles.rail} style={{ '--members': state.members.length }}>
      {state.members.map((member, index) => {
        const items = member.satchel.map(({ item }) => item);
        const atRisk =
          unarmed.includes(index) ||
          items.some((item) => broken.includes(item) || breaking.includes(item));
        return (
          <button
            key={index}
            type="button"
            className={clsx(
              styles.tab,
              pointer?.members.includes(index) && !shown.includes(index) && pointing.ring,
              holding?.dragging && holding.ghost?.spot.member === index && styles.aimed,
              holding?.barred.includes(index) && styles.barred,
              items.some(({ uid }) => holding?.partners.includes(uid)) && styles.partner,
            )}
            aria-label={atRisk ? t('atRisk', { member: nameOf(index) }) : nameOf(index)}
            title={nameOf(index)}
            aria-pressed={shown.includes(index)}
            data-drop="member"
            data-member={index}
            onClick={() => onFocus(index)}
          >
            <Icon kind="position" id={member.spec.id} size={24} />
            <MiniSatchel member={member} />
            {atRisk && <Glyph name="warning" className={styles.atRisk} />}
          </button>
        );
      })}
    </div>
  );
}
