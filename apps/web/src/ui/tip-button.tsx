'use client';

import {
  autoUpdate,
  flip,
  offset,
  shift,
  useFloating,
  type Placement,
} from '@floating-ui/react-dom';
import { useId, useLayoutEffect, useState, type ComponentProps, type ReactNode } from 'react';
import styles from './tip-button.module.css';

/** The mouse and the focus can be on two buttons at once. The later one's tip is shown. */
let closeOpenTip: (() => void) | undefined;

interface TipButtonProps extends ComponentProps<'button'> {
  /** None while this is null. */
  readonly tip: ReactNode;
  readonly placement?: Placement;
}

/** A button with a tooltip under the mouse or the keyboard's focus, and on a tap if it has no `onClick`. */
export function TipButton({ tip, placement = 'right', ...rest }: TipButtonProps): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const id = useId();
  const shown = tip ? anchor : null;

  function open(button: HTMLElement): void {
    closeOpenTip?.();
    closeOpenTip = () => setAnchor(null);
    setAnchor(button);
  }

  return (
    <>
      <button
        type="button"
        aria-describedby={shown ? id : undefined}
        onPointerEnter={(event) => event.pointerType === 'mouse' && open(event.currentTarget)}
        onPointerLeave={(event) => event.pointerType === 'mouse' && setAnchor(null)}
        onFocus={({ currentTarget }) =>
          currentTarget.matches(':focus-visible') && open(currentTarget)
        }
        onBlur={() => setAnchor(null)}
        onKeyDown={({ key }) => key === 'Escape' && setAnchor(null)}
        onClick={({ currentTarget }) => {
          // Safari does not focus a tapped button, and without that no blur would close the tip.
          currentTarget.focus();
          open(currentTarget);
        }}
        {...rest}
      />
      {shown && (
        <Tip id={id} anchor={shown} placement={placement}>
          {tip}
        </Tip>
      )}
    </>
  );
}

interface TipProps {
  readonly id: string;
  readonly anchor: HTMLElement;
  readonly placement: Placement;
  readonly children: ReactNode;
}

function Tip({ id, anchor, placement, children }: TipProps): ReactNode {
  const { refs, floatingStyles } = useFloating({
    elements: { reference: anchor },
    placement,
    strategy: 'fixed',
    middleware: [
      offset(10),
      flip({ fallbackAxisSideDirection: 'end', crossAxis: false }),
      shift({ padding: 8, crossAxis: true }),
    ],
    whileElementsMounted: autoUpdate,
  });
  const { floating, setFloating } = refs;
  // As a popover it lies in the top layer, where no dialog or scrolling box can cut it off.
  useLayoutEffect(() => floating.current?.showPopover(), [floating]);
  return (
    <div
      ref={setFloating}
      id={id}
      role="tooltip"
      popover="manual"
      className={styles.tip}
      style={floatingStyles}
    >
      {children}
    </div>
  );
}
