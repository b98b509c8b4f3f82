import { useTranslations } from 'next-intl';
import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Glyph } from '../art';
import { Button, type ButtonProps } from '../ui/button';
import { NamedNotice } from './checks';
import type { LoadFailure } from './sources';
import styles from './theatre.module.css';

interface TakesFile {
  readonly onFile: (file: File) => void;
}

export function FileButton({
  onFile,
  ...look
}: TakesFile & Pick<ButtonProps, 'tone' | 'size'>): ReactNode {
  const t = useTranslations('theatre.file');
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...look} onClick={() => input.current?.click()}>
        <Glyph name="upload" /> {t('open')}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise choosing the same file again would fire no change event.
          target.value = '';
        }}
      />
    </>
  );
}

/** Takes a file that is dropped anywhere on the page, and says so while one is held over it. */
export function DropTarget({ onFile }: TakesFile): ReactNode {
  const t = useTranslations('theatre.file');
  const [held, setHeld] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHeld(event.type === 'dragover');
    const file = event.type === 'drop' && event.dataTransfer.files[0];
    if (file) onFile(file);
  });
  // As soon as the page shows: a file that nobody takes makes the browser leave the page.
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return held && <p className={styles.drop}>{t('drop')}</p>;
}

interface FailureNoticeProps {
  readonly failure: LoadFailure;
  /** The name of the file, if it was one. */
  readonly name?: string;
  readonly action?: ReactNode;
}

export function FailureNotice({ failure, ...notice }: FailureNoticeProps): ReactNode {
  const t = useTranslations('theatre.loadFailure');
  return (
    <NamedNotice tone="bad" {...notice}>
      {t(failure.code)} {failure.path && <code translate="no">{failure.path}</code>}
    </NamedNotice>
  );
}
