'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { createContext, use, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from './button';
import styles from './dialog.module.css';
import { Glyph } from '@/art';
import { useBackToClose } from './use-back-to-close';

interface DialogProps {
  readonly title: ReactNode;
  readonly onClose: () => void;
  readonly wide?: boolean;
  /** What stands at the far end of the title's line. */
  readonly aside?: ReactNode;
  /** The buttons along its foot. */
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** What must stay in view though a dialog covers the page, such as a race's clock. */
export const KeptInView = createContext<ReactNode>(null);

/** A modal panel, open while it is rendered. Esc, the back button and a click outside close it. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, wide, aside, actions, children } = props;
  const t = useTranslations('shell');
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useBackToClose(true, onClose);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing it before it leaves the document is what gives the focus back.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={clsx(styles.dialog, wide && styles.wide)}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      onMouseDown={({ target }) => target === ref.current && onClose()}
    >
      <div className={styles.head}>
        <h2 id={id}>{title}</h2>
        {aside}
        {use(KeptInView)}
        <Button tone="quiet" size="small" aria-label={t('close')} onClick={onClose}>
          <Glyph name="cross" />
        </Button>
      </div>
      <div className={styles.body} tabIndex={0} role="group" aria-labelledby={id}>
        {children}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </dialog>
  );
}
