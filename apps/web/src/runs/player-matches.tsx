import { SearchPlayers, type PlayerNameFragment } from '@chaosforge/client/run-search';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { Button } from '@/ui/button';
import styles from './player-matches.module.css';

/** Long enough that a name typed in one go is asked for once. */
const PAUSE_MS = 200;

interface PlayerMatchesProps {
  readonly typed: string;
  /** The name whose results are on the page already. */
  readonly chosen?: string;
  readonly onChoose: (player: PlayerNameFragment) => void;
}

/** The players whose names start with what has been typed, each a button. */
export function PlayerMatches({ typed, chosen, onChoose }: PlayerMatchesProps): ReactNode {
  const t = useTranslations('runs');
  const wanted = typed.trim();
  const [prefix, setPrefix] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setPrefix(wanted), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const { data } = useQuery(prefix ? SearchPlayers : null, { prefix });
  const players = data?.players.filter(({ name }) => name !== chosen) ?? [];
  if (!wanted || !prefix || players.length === 0) return null;
  return (
    <div role="group" aria-label={t('matches')} className={styles.matches}>
      <span aria-hidden>{t('matches')}</span>
      {players.map((player) => (
        <Button
          key={player.id}
          size="small"
          // Or the field would lose the focus first, and search for half a name.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onChoose(player)}
        >
          <bdi>{player.name}</bdi>
        </Button>
      ))}
    </div>
  );
}
