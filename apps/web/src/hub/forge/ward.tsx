import { hubRules } from '@chaosforge/content';
import { useTranslations } from 'next-intl';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { Icon } from '@/art';
import styles from './forge.module.css';

/** A material's id for each cell, in reading order. */
export type Cells = readonly (string | null)[];

const { materials, wardSide: SIDE } = hubRules.crafting;
const STEPS: Readonly<Partial<Record<string, number>>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -SIDE,
  ArrowDown: SIDE,
};

interface WardProps {
  readonly cells: Cells;
  /** The cells that make the orb's body. */
  readonly body: readonly number[];
  /** The selected material. */
  readonly material: string;
  readonly onChange: (cells: Cells) => void;
}

/** A press lays the selected material or takes it back, and the mouse can sweep over many cells. */
export function Ward({ cells, body, material, onChange }: WardProps): ReactNode {
  const t = useTranslations();
  const [cursor, setCursor] = useState(0);
  const stroke = useRef<string | null>(undefined);
  const lay = (cell: number, id: string | null): void => onChange(cells.with(cell, id));
  const toggled = (cell: number): string | null => (cells[cell] === material ? null : material);

  function moveFocus(event: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[cursor + step]?.focus();
  }

  function press(cell: number, { pointerType, button }: PointerEvent): void {
    stroke.current = pointerType === 'mouse' && button === 0 ? toggled(cell) : undefined;
    if (stroke.current !== undefined) lay(cell, stroke.current);
  }

  return (
    <div
      role="group"
      aria-label={t('hub.forge.ward')}
      className={styles.ward}
      style={{ '--side': SIDE }}
      data-repeatable
      onKeyDown={moveFocus}
    >
      {cells.map((id, cell) => (
        <button
          key={cell}
          type="button"
          tabIndex={cell === cursor ? 0 : -1}
          aria-label={t('hub.forge.cell', {
            row: Math.floor(cell / SIDE) + 1,
            column: (cell % SIDE) + 1,
            material: t(id ? `hubText.material.${id}` : 'hub.forge.empty'),
          })}
          data-body={body.includes(cell)}
          style={{ '--hue': materials.find((spec) => spec.id === id)?.colour }}
          onFocus={() => setCursor(cell)}
          onPointerDown={(event) => press(cell, event)}
          onPointerEnter={({ buttons }) => {
            if (buttons !== 1) stroke.current = undefined;
            if (stroke.current !== undefined) lay(cell, stroke.current);
          }}
          // A mouse press was handled on pointer down. A click from the keyboard has `detail` 0.
          onClick={({ detail }) =>
            (detail === 0 || stroke.current === undefined) && lay(cell, toggled(cell))
          }
        >
          {id && <Icon key={id} kind="material" id={id} size="76%" />}
        </button>
      ))}
    </div>
  );
}
