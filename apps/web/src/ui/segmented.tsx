import clsx from 'clsx';
import { useId, type ReactNode } from 'react';
import styles from './segmented.module.css';

interface SegmentedProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  readonly onChange: (value: Value) => void;
  readonly className?: string;
}

/** One choice among a few. They are radio buttons underneath, so the arrow keys work. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): ReactNode {
  const { label, value, options, onChange, className } = props;
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={clsx(styles.group, className)}>
      {options.map((option) => (
        <label key={option.value} className={styles.option}>
          <input
            className="covers-label"
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
