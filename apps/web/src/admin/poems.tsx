import { ListPoems } from '@chaosforge/client/admin';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Panel } from '@/ui/panel';
import { StaffAction } from './staff-action';
import { PlayerLink, Row, Rows, useDateTime, whole } from './rows';

export function Poems({ playerId }: { readonly playerId?: string }): ReactNode {
  const t = useTranslations('admin');
  const dateTime = useDateTime();
  const load = whole(ListPoems, { playerId });
  return (
    <Panel title={t('tab.poems')}>
      <Rows load={load}>
        {({ id, player, text, createdAt }) => (
          <Row
            key={id}
            head={<PlayerLink player={player} />}
            facts={[dateTime(createdAt)]}
            quote={text}
          >
            <StaffAction name="REMOVE_POEM" tone="danger" subject={player?.name} target={id} />
          </Row>
        )}
      </Rows>
    </Panel>
  );
}
