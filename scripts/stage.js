// Lays out the files of each container image in FOLDER/NAME. The Dockerfile and its test both use it.
import * as fs from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { closureOf, copyProject, isProject, locked } from './production.js';
import { ROOT, say } from './run.js';

const IMAGES = ['api', 'worker', 'web', 'cli'];
/** Next lists its compiler among its dependencies, and a built site never loads it. */
const COMPILER = /node_modules\/@next\/swc-/;

const [folder] = process.argv.slice(2);
if (!folder || (fs.existsSync(folder) && fs.readdirSync(folder).length > 0)) {
  say('Usage: node scripts/stage.js FOLDER, where FOLDER is new or empty.');
  process.exit(2);
}
for (const image of IMAGES) stage(`apps/${image}`, resolve(folder, image));

function stage(project, root) {
  for (const path of closureOf(project)) {
    const target = join(root, path);
    if (isProject(path)) {
      const { name, bin = {} } = locked[path];
      copyProject(path, target);
      link(join(root, 'node_modules', name), target);
      for (const [command, script] of Object.entries(bin)) {
        link(join(root, 'node_modules/.bin', command), join(target, script));
      }
    } else if (!COMPILER.test(path)) {
      sharePackage(join(ROOT, path), target);
    }
  }
  fs.copyFileSync(join(ROOT, 'LICENSE'), join(root, 'LICENSE'));
}

function link(path, target) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.symlinkSync(relative(dirname(path), target), path);
}

/** Its own files only: the packages nested in it are staged if something needs them. */
function sharePackage(source, target, isTop = true) {
  fs.mkdirSync(target, { recursive: true });
  for (const entry of fs.readdirSync(source, { withFileTypes: true })) {
    const [from, to] = [join(source, entry.name), join(target, entry.name)];
    if (!entry.isDirectory()) share(from, to);
    else if (!isTop || entry.name !== 'node_modules') sharePackage(from, to, false);
  }
}

/** A hard link is far quicker than a copy, but cannot cross file systems. */
function share(from, to) {
  try {
    fs.linkSync(from, to);
  } catch {
    fs.copyFileSync(from, to);
  }
}
