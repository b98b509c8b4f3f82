// Module hooks that let Node import the site's source, which otherwise only Next compiles.
import { readFile } from 'node:fs/promises';
import { transform } from '@swc/core';

export function resolve(specifier, context, next) {
  const fromSource = context.parentURL?.endsWith('.ts') && specifier.startsWith('.');
  return next(fromSource ? `${specifier}.ts` : specifier, context);
}

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const jsc = { target: 'es2023', parser: { syntax: 'typescript' } };
  const { code } = await transform(await readFile(new URL(url), 'utf8'), { jsc });
  return { format: 'module', source: code, shortCircuit: true };
}
