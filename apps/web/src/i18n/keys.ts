import type { Messages, NamespaceKeys, NestedKeyOf, useTranslations } from 'next-intl';

type Namespace = NamespaceKeys<Messages, NestedKeyOf<Messages>>;

/** What `useTranslations` returns for a namespace, or for all messages if none is named. */
export type Translator<N extends Namespace = never> = ReturnType<typeof useTranslations<N>>;

export type MessageKey<N extends Namespace = never> = Parameters<Translator<N>['has']>[0];

/** Narrows text that only the server knows, such as the reason for a refusal, to a key. */
export function hasMessage<Key extends string>(
  t: { has(key: Key): boolean },
  key: string,
): key is Key;
export function hasMessage(t: { has(key: string): boolean }, key: string): boolean {
  return t.has(key);
}
