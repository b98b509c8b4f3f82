import { readFileSync } from 'node:fs';

/** By chapter. */
const FILES = [
  new URL('../art/baked/preview-undercroft.jpg', import.meta.url),
  new URL('../art/baked/preview-foundry.jpg', import.meta.url),
  new URL('../art/baked/preview-archive.jpg', import.meta.url),
  new URL('../art/baked/preview-aerie.jpg', import.meta.url),
  new URL('../art/baked/preview-observatory.jpg', import.meta.url),
  new URL('../art/baked/preview-mines.jpg', import.meta.url),
  new URL('../art/baked/preview-cathedral.jpg', import.meta.url),
  new URL('../art/baked/preview-reliquary.jpg', import.meta.url),
  new URL('../art/baked/preview-spire.jpg', import.meta.url),
  new URL('../art/baked/preview-chaosforge.jpg', import.meta.url),
];

/** A chapter's last boss before its backdrop, as a data address. */
export function pictureOf(chapter: number): string | undefined {
  const file = FILES[chapter - 1];
  return (
    file && `data:image/jpeg;base64,${readFileSync(/* turbopackIgnore: true */ file, 'base64')}`
  );
}
