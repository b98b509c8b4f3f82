import { useRef, useState, type RefObject } from 'react';

interface Copying {
  /** For the field that shows the text, and selects it on focus. */
  readonly field: RefObject<HTMLInputElement | null>;
  readonly status: 'copy' | 'copied' | 'copyByHand';
  readonly copy: () => void;
}

export function useCopy(text: string): Copying {
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState<Copying['status']>('copy');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setStatus('copied');
    } catch {
      // There is no clipboard on a page served without HTTPS, as at a LAN party.
      field.current?.focus();
      setStatus('copyByHand');
    }
  }

  return { field, status, copy: () => void copy() };
}
