// Node runs these for a policy file, and for all that it imports.
import { existsSync, readFileSync } from 'node:fs';
import type { LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath } from 'node:url';

const PUBLIC_ENTRY = /^chaosforge\/(engine|replay|bots|client)$/;
const TYPESCRIPT = /^file:.*\.m?ts$/;

/** TypeScript lets `./rules.ts` be imported as `./rules.js` or `./rules`. */
function typeScriptFileFor(specifier: string, parent: string): string | undefined {
  if (!TYPESCRIPT.test(parent) || !specifier.startsWith('.')) return undefined;
  const url = new URL(specifier.replace(/(\.(m?)js)?$/, '.$2ts'), parent);
  return existsSync(url) ? url.href : undefined;
}

export const resolve: ResolveHook = (specifier, context, next) => {
  const entry = PUBLIC_ENTRY.exec(specifier)?.[1];
  // The file gets the engine that plays its run, wherever it lies and whatever is installed there.
  if (entry) return next(`@chaosforge/${entry}/public`, { ...context, parentURL: import.meta.url });
  return next(typeScriptFileFor(specifier, context.parentURL ?? '') ?? specifier, context);
};

export const load: LoadHook = async (url, context, next) => {
  if (!TYPESCRIPT.test(url)) return next(url, context);
  const filePath = fileURLToPath(url);
  // Sucrase keeps every line where it was, so an error names the line that its author wrote.
  const { transform } = await import('sucrase');
  const { code } = transform(readFileSync(filePath, 'utf8').replace(/^\uFEFF/, ''), {
    filePath,
    transforms: ['typescript'],
    disableESTransforms: true,
  });
  return { format: 'module', source: code, shortCircuit: true };
};
