import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Panel } from '@/ui/panel';
import { Act } from './act';
import { PlayerLink, Row, Rows, useMinute, whole, type Named } from './rows';

interface Poem {
  readonly id: string;
  readonly player: Named | null;
  readonly text: string;
  readonly createdAt: string;
}

const POEMS = `query Poems($playerId: ID) {
  items: poems(playerId: $playerId, first: 100) { id player { id name } text createdAt }
}`;

export function Poems({ playerId }: { readonly playerId?: string }): ReactNode {
  const t = useTranslations('admin');
  const minute = useMinute();
  return (
    <Panel title={t('tab.poems')}>
      <Rows load={whole<Poem>(POEMS, { playerId })}>
        {({ id, player, text, createdAt }) => (
          <Row
            key={id}
            head={<PlayerLink player={player} />}
            facts={[minute(createdAt)]}
            words={text}
          >
            <Act name="REMOVE_POEM" tone="danger" subject={player?.name} given={{ id }} />
          </Row>
        )}
      </Rows>
    </Panel>
  );
}
