import clsx from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './panel.module.css';

interface PanelProps extends Omit<ComponentProps<'section'>, 'title'> {
  readonly title?: ReactNode;
  /** What stands at the far end of the title's line. */
  readonly actions?: ReactNode;
}

/** An enamel plate with a brass rim. */
export function Panel({ title, actions, className, children, ...rest }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section
      className={clsx(styles.panel, className)}
      aria-labelledby={title ? id : undefined}
      {...rest}
    >
      {title && (
        <div className={styles.head}>
          <h2 id={id}>{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

interface PageProps {
  readonly title: ReactNode;
  readonly lead?: ReactNode;
  readonly actions?: ReactNode;
  readonly narrow?: boolean;
  readonly children?: ReactNode;
}

/** The column of an ordinary page, under its heading. */
export function Page({ title, lead, actions, narrow, children }: PageProps): ReactNode {
  return (
    <div className={clsx(styles.page, narrow && styles.narrow)}>
      <div className={styles.head}>
        <div>
          <h1>{title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {actions}
      </div>
      {children}
    </div>
  );
}
