import { entryAt, type RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { Wearing } from '../../art/wearing';
import { floorNumberOf } from '../../battle/floor-number';
import { useReviewText } from '../../review/use-review-text';
import { PointerContext, type Pointer } from '../../run-view/controls';
import { extentOf } from '../../run-view/table/extent';
import { MemberView } from '../../run-view/table/member-view';
import { SatchelView } from '../../run-view/table/satchel-view';
import { StashView } from '../../run-view/table/stash-view';
import { useMemberName } from '../../run-view/use-member-name';
import { Dialog } from '../../ui/dialog';
import { useMedia } from '../../ui/use-media';
import styles from './advice-dialog.module.css';
import { differencesOf, type Differences } from './differences';
import { MarginFigure, MarginMeaning } from './margin-figure';
import { advisedStateOf, type Advice } from './reviewed-floor';

/** Without its stats, so that two fit side by side on a phone. */
function SmallMember({
  state,
  member,
}: {
  readonly state: RunState;
  readonly member: number;
}): ReactNode {
  const t = useTranslations('run.row');
  const name = useMemberName(state)(member);
  return (
    <div role="group" aria-label={name}>
      <p className={styles.who}>
        <b>{name}</b> <span data-row>{t(entryAt(state.members, member).row)}</span>
      </p>
      <SatchelView state={state} member={member} />
    </div>
  );
}

interface PackingProps {
  readonly title: string;
  readonly margin: number;
  readonly state: RunState;
  /** The packing that it stands beside. */
  readonly other: RunState;
  readonly differences: Differences;
}

function Packing({ title, margin, state, other, differences }: PackingProps): ReactNode {
  const Member = useMedia('(width < 760px)') ? SmallMember : MemberView;
  const rowOf = ({ members }: RunState, member: number): string => entryAt(members, member).row;
  return (
    <section className={styles.packing} aria-label={title}>
      <div className={styles.heading}>
        <h3>{title}</h3>
        <MarginFigure margin={margin} />
        <span className="text-note">
          <MarginMeaning margin={margin} />
        </span>
      </div>
      <div className={styles.members}>
        {differences.members.map((member) => (
          <div
            key={member}
            data-row-marked={rowOf(state, member) === rowOf(other, member) ? undefined : ''}
          >
            <Member state={state} member={member} />
          </div>
        ))}
      </div>
      {differences.stash && <StashView state={state} />}
    </section>
  );
}

function pointerAt({ items }: Differences): Pointer {
  return {
    goods: items.map((uid) => ({ uid })),
    members: [],
    place: null,
    row: null,
    stash: false,
  };
}

interface AdviceDialogProps {
  readonly advice: Advice;
  readonly actions?: ReactNode;
  readonly onClose: () => void;
}

/** The better packing next to the played one. Only the members that differ are shown. */
export function AdviceDialog({ advice, actions, onClose }: AdviceDialogProps): ReactNode {
  const t = useTranslations('theatre.review');
  const played = advice.battle.state;
  const say = useReviewText(played);
  const better = useMemo(() => advisedStateOf(advice), [advice]);
  const differences = useMemo(() => differencesOf(played, better), [played, better]);
  const widest = Math.max(...played.members.map(({ cells }) => extentOf(cells).columns));
  const title = t('adviceTitle', { floor: floorNumberOf(played.ticket, played.floor) });
  return (
    <Dialog wide {...{ title, actions, onClose }}>
      <ol className={styles.moves}>
        {advice.moves.map((move, index) => (
          <li key={index}>{say.move(move)}</li>
        ))}
      </ol>
      <Wearing looks={played.ticket.looks}>
        <PointerContext value={pointerAt(differences)}>
          <div className={styles.packings} style={{ '--widest': widest }}>
            <Packing
              title={t('played')}
              margin={advice.margin}
              {...{ state: played, other: better, differences }}
            />
            <Packing
              title={t('better')}
              margin={advice.betterMargin}
              {...{ state: better, other: played, differences }}
            />
          </div>
        </PointerContext>
      </Wearing>
      <p className="text-note">
        {t('marked')}
        <br />
        <b>{t('margin')}</b> · {t('about')}
      </p>
    </Dialog>
  );
}
