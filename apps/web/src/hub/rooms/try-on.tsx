import { cosmeticOf, currentRuleset as rules } from '@chaosforge/content';
import { entryAt, entryWithId, footprintOf, newItem, POSITIONS } from '@chaosforge/engine';
import type { CosmeticKind } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Backdrop, Glyph, Icon } from '@/art';
import { Ambience, Burst, FramedName, Wearing } from '@/art/wearing';
import { SatchelPicture } from '@/run-view/table/satchel-picture';
import { buttonClass } from '@/ui/button';
import { Portrait } from '../parts';
import styles from './try-on.module.css';

const SAMPLE_CELLS = footprintOf(['####', '####', '####']).cells;
const SAMPLE_GEAR = [
  { id: 'short_sword', x: 0, y: 0 },
  { id: 'hunting_bow', x: 1, y: 0 },
  { id: 'apprentice_wand', x: 3, y: 1 },
].map(({ id, ...point }, uid) => ({
  ...point,
  turns: 0 as const,
  item: newItem(uid, entryWithId(rules.items, id), 1, 0),
}));

export function useCosmeticName(): (id: string) => string {
  const t = useTranslations('hubText.cosmetic');
  return (id) => {
    const spec = cosmeticOf(id);
    return spec ? t('name', { set: t(`set.${spec.set.id}`), kind: t(`kind.${spec.kind}`) }) : id;
  };
}

function Sample({ kind, id }: TryOnProps): ReactNode {
  const { me } = useSession();
  const { biome, encounters } = entryAt(rules.chapters, 0);
  switch (kind) {
    case 'member':
      return (
        <span className={styles.portraits}>
          {POSITIONS.map((position) => (
            <Portrait key={position} position={position} />
          ))}
        </span>
      );
    case 'artifact':
    case 'satchel':
      return <SatchelPicture cells={SAMPLE_CELLS} satchel={SAMPLE_GEAR} />;
    case 'effect': {
      const boss = encounters.flat().find((foe) => typeof foe !== 'string');
      return (
        <>
          {boss && <Icon kind="monster" id={boss.id} size="46cqh" />}
          <Burst id={id} />
        </>
      );
    }
    case 'theme':
      return (
        <>
          <Backdrop biome={biome} />
          <Ambience id={id} />
          <span className={styles.panel}>
            <i />
            <span className={buttonClass({ tone: 'brass', size: 'small' })}>
              <Glyph name="fight" />
            </span>
          </span>
        </>
      );
    case 'frame':
      return (
        <span className={styles.name}>
          <FramedName frame={id}>{me?.name}</FramedName>
        </span>
      );
  }
}

interface TryOnProps {
  readonly kind: CosmeticKind;
  /** Null for the plain look. */
  readonly id: string | null;
}

/** A cosmetic tried on, drawn by the very parts that draw it in play. */
export function TryOn({ kind, id }: TryOnProps): ReactNode {
  const glow = { '--glow': cosmeticOf(id)?.set.palette.shade };
  return (
    <div className={styles.preview} style={glow} aria-hidden>
      <Wearing looks={{ [kind]: id }}>
        <Sample kind={kind} id={id} />
      </Wearing>
    </div>
  );
}
