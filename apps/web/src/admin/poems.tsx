import { ListPoems } from '@chaosforge/client/staff';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { StaffAction } from './staff-action';
import { ListPanel, PlayerLink, Row, useDateTime, whole } from './rows';

export function Poems({ playerId }: { readonly playerId?: string }): ReactNode {
  const t = useTranslations('admin');
  const dateTime = useDateTime();
  const load = whole(ListPoems, { playerId });
  return (
    <ListPanel title={t('tab.poems')} load={load}>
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
    </ListPanel>
  );
}
