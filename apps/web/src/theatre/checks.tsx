import { parsePublicKeys, type KeyList } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { DEADLINE_MS } from '../api/waits';
import { Glyph } from '../art';
import { Notice } from '../ui/notice';
import styles from './dialogs.module.css';

const GLYPHS = { passed: 'check', failed: 'cross', skipped: 'help' } as const;

export async function serverKeys(): Promise<KeyList> {
  const response = await fetch('/api/keys', { signal: AbortSignal.timeout(DEADLINE_MS) });
  const parsed = parsePublicKeys(await response.json());
  if (!parsed.ok) throw new Error(parsed.message);
  return parsed;
}

/** A verdict, under the name of the file or the run that it is about. */
export function NamedNotice({
  name,
  children,
  ...look
}: ComponentProps<typeof Notice> & { readonly name?: string }): ReactNode {
  return (
    <Notice {...look}>
      {name !== undefined && <bdi className={styles.subject}>{name}</bdi>}
      {children}
    </Notice>
  );
}

interface CheckListProps<Name> {
  readonly checks: readonly { readonly name: Name; readonly status: keyof typeof GLYPHS }[];
  /** What a check holds to be true. */
  readonly children: (name: Name) => ReactNode;
}

/** The checks of a replay or of a race's record, each with its outcome. */
export function CheckList<Name extends string>({
  checks,
  children,
}: CheckListProps<Name>): ReactNode {
  const t = useTranslations('checks');
  return (
    <ol className={styles.checks}>
      {checks.map(({ name, status }) => (
        <li key={name} data-status={status}>
          <Glyph name={GLYPHS[status]} />
          <span>
            <b>{t(status)}</b>
            {children(name)}
          </span>
        </li>
      ))}
    </ol>
  );
}
