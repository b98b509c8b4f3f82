import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand } from '../src/index.js';

export const folder = mkdtempSync(join(tmpdir(), 'chaosforge-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

export async function chaosforge(...args) {
  const printed = { stdout: '', stderr: '' };
  const status = await runCommand(args, {
    stdout: { write: (text) => (printed.stdout += text) },
    stderr: { write: (text) => (printed.stderr += text) },
  });
  const json = args.includes('--json') ? printed.stdout.split('\n').slice(0, -1) : [];
  return { status, ...printed, lines: json.map((line) => JSON.parse(line)) };
}

export function aFile(name, content) {
  const file = join(folder, name);
  const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
  writeFileSync(file, isRaw ? content : JSON.stringify(content));
  return file;
}
