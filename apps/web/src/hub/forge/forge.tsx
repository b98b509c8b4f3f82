import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Segmented } from '@/ui/segmented';
import { RoomDialog, type RoomProps } from '../rooms/room';
import { useHubScreen } from '../use-hub';
import { CraftingForm, SealButton, useDraft } from './crafting-form';
import { OrbDialog, Orbs } from './orbs';

/** Chimera crafting: the ward on one tab, and the crafted orbs on the other. */
export function Forge({ title }: RoomProps): ReactNode {
  const t = useTranslations('hub.forge');
  const { hub } = useHubScreen();
  const draft = useDraft();
  const [tab, setTab] = useState<'ward' | 'orbs'>('ward');
  const [shownId, setShownId] = useState<number>();
  const shown = hub.orbs.find(({ id }) => id === shownId);

  function reveal(id: number): void {
    setTab('orbs');
    setShownId(id);
  }

  return (
    <RoomDialog
      title={title}
      coin="ochl"
      actions={tab === 'ward' && <SealButton draft={draft} onSealed={reveal} />}
    >
      <Segmented
        label={title}
        value={tab}
        onChange={setTab}
        options={[
          { value: 'ward', label: t('ward') },
          { value: 'orbs', label: t('orbs', { count: hub.orbs.length }) },
        ]}
      />
      {tab === 'ward' ? <CraftingForm draft={draft} /> : <Orbs onShow={setShownId} />}
      {shown && (
        <OrbDialog
          key={shown.id}
          orb={shown}
          onShow={setShownId}
          onClose={() => setShownId(undefined)}
        />
      )}
    </RoomDialog>
  );
}
