import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Panel } from '@/ui/panel';
import { StaffAction } from './staff-action';
import { PlayerLink, Row, Rows, useDateTime, whole, type PlayerName } from './rows';

interface Poem {
  readonly id: string;
  readonly player: PlayerName | null;
  readonly text: string;
  readonly createdAt: string;
}

const POEMS = `query Poems($playerId: ID) {
  items: poems(playerId: $playerId, first: 100) { id player { id name } text createdAt }
}`;

export function Poems({ playerId }: { readonly playerId?: string }): ReactNode {
  const t = useTranslations('admin');
  const dateTime = useDateTime();
  return (
    <Panel title={t('tab.poems')}>
      <Rows load={whole<Poem>(POEMS, { playerId })}>
        {({ id, player, text, createdAt }) => (
          <Row
            key={id}
            head={<PlayerLink player={player} />}
            facts={[dateTime(createdAt)]}
            quote={text}
          >
            <StaffAction name="REMOVE_POEM" tone="danger" subject={player?.name} given={{ id }} />
          </Row>
        )}
      </Rows>
    </Panel>
  );
}
