import type { ProfileFragment } from '@chaosforge/client/profile';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import { KINDS } from '@/boards/address';
import { boardHref, type OnChapterBoard } from '@/boards/board-name';
import type { Chapter } from '@/boards/chapters';
import { ReplayLink } from '@/boards/row-parts';
import { useRulesetMark } from '@/boards/ruleset-names';
import { useBoardText } from '@/boards/use-board-text';
import { useChapterName } from '@/boards/use-chapter-name';
import { Panel } from '@/ui/panel';
import styles from './profile.module.css';

type Best = OnChapterBoard<ProfileFragment['bests'][number]>;

interface BestsProps {
  readonly bests: readonly Best[];
  readonly name: string;
  readonly chapters: readonly Chapter[];
}

/** One line for each ruleset, mode and chapter, with its score and its clear time side by side. */
export function Bests({ bests, name, chapters }: BestsProps): ReactNode {
  const t = useTranslations('profile');
  const boards = useTranslations('boards');
  const nameOf = useChapterName();
  const marked = useRulesetMark();
  const lineOf = ({ board }: Best): string => `${board.ruleset} ${board.mode} ${board.chapter}`;
  const lines = bests.filter(({ board }) => board.kind === 'SCORE');

  return (
    <Panel title={t('bests')}>
      {lines.length === 0 && <p className="text-dim">{t('noBests')}</p>}
      <ul className={styles.bests}>
        {lines.map((line) => {
          const spec = chapters[line.board.chapter - 1];
          const ofLine = bests.filter((best) => lineOf(best) === lineOf(line));
          return (
            <li key={line.board.id}>
              <div className={styles.chapter}>
                {spec?.boss && <Icon kind="monster" id={spec.boss} size={42} />}
                <div>
                  <b>{spec && nameOf(spec)}</b>
                  <small>{marked(boards(`mode.${line.board.mode}`), line.board.ruleset)}</small>
                </div>
              </div>
              {KINDS.map((kind) => {
                const best = ofLine.find(({ board }) => board.kind === kind);
                return best && <BestResult key={kind} best={best} name={name} />;
              })}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

function BestResult({ best, name }: { readonly best: Best; readonly name: string }): ReactNode {
  const t = useTranslations('boards');
  const text = useBoardText();
  const { rank, run, board } = best;
  return (
    <div className={styles.result}>
      <Link href={boardHref(board, { rank })} prefetch={false}>
        <small>{t(`kind.${board.kind}`)}</small>
        <b>{text.result(board.kind, run)}</b>
        <small>
          {t('standing.rank', { rank })} {t('standing.of', { total: board.total })}
        </small>
      </Link>
      <ReplayLink run={run} name={name} />
    </div>
  );
}
