import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Program, ROOT, scratchFolder } from '../program.js';

export interface Image {
  /** What the image has in its working directory. */
  readonly folder: string;
  readonly env: Readonly<Record<string, string>>;
  readonly user: string;
  readonly entrypoint: readonly string[];
}

/** Each target of the Dockerfile that copies staged files, by the name that the manifests use. */
export async function stageImages(): Promise<Map<string, Image>> {
  const staged = scratchFolder();
  chmodSync(staged, 0o755);
  await new Program('scripts/stage.js', [staged]).result();

  const targets = new Map<string, Image>();
  const dockerfile = readFileSync(join(ROOT, 'infra/Dockerfile'), 'utf8');
  for (const section of dockerfile.split(/^FROM /m).slice(1)) {
    const [parent = '', , name = ''] = section.split(/\s/);
    const instruction = (start: string): string | undefined =>
      new RegExp(`^${start}(.+)`, 'm').exec(section)?.[1];
    const base = targets.get(`chaosforge-${parent}`);
    const copied = instruction('COPY --from=build /images/')?.replace(/ \.$/, '');
    const pairs = (instruction('ENV ') ?? '').matchAll(/(\w+)=(\S*)/g);
    targets.set(`chaosforge-${name}`, {
      folder: copied ? join(staged, copied) : '',
      env: {
        ...base?.env,
        ...Object.fromEntries([...pairs].map(([, key = '', value = '']) => [key, value])),
      },
      user: instruction('USER ') ?? base?.user ?? 'root',
      entrypoint: JSON.parse(instruction('ENTRYPOINT ') ?? '[]') as string[],
    });
  }
  return new Map([...targets].filter(([, { folder }]) => folder));
}
