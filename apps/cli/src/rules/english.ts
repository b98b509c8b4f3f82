import { createRequire } from 'node:module';
import { renderPhrase, translatorFor, type Messages, type Phrase } from '@chaosforge/content';

const translate = translatorFor(
  createRequire(import.meta.url)('@chaosforge/content/locales/en.json') as Messages,
);

export function english(phrase: Phrase): string {
  return renderPhrase(phrase, translate);
}

export function nameOf(kind: string, id: string): string {
  return english({ key: `${kind}.${id}.name` });
}

export function sentences(phrases: readonly Phrase[]): string {
  return phrases.map(english).join('; ');
}
