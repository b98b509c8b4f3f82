import clsx from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './field.module.css';

interface Labelled {
  readonly label: ReactNode;
  readonly hint?: ReactNode;
}

interface Wiring {
  readonly id: string;
  readonly 'aria-describedby': string | undefined;
}

interface FieldProps extends Labelled {
  readonly className: string | undefined;
  readonly children: (wiring: Wiring) => ReactNode;
}

function Field({ label, hint, className, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={clsx(styles.field, className)}>
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function TextField(props: Labelled & ComponentProps<'input'>): ReactNode {
  const { label, hint, className, ...rest } = props;
  return (
    <Field {...{ label, hint, className }}>{(wiring) => <input {...wiring} {...rest} />}</Field>
  );
}

export function TextArea(props: Labelled & ComponentProps<'textarea'>): ReactNode {
  const { label, hint, className, ...rest } = props;
  return (
    <Field {...{ label, hint, className }}>{(wiring) => <textarea {...wiring} {...rest} />}</Field>
  );
}

export function SelectField(props: Labelled & ComponentProps<'select'>): ReactNode {
  const { label, hint, className, ...rest } = props;
  return (
    <Field {...{ label, hint, className }}>{(wiring) => <select {...wiring} {...rest} />}</Field>
  );
}
