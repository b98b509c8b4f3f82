import type { ChapterSpec } from '@chaosforge/engine';
import { aerie } from './aerie.js';
import { archive } from './archive.js';
import { cathedral } from './cathedral.js';
import { chaosforge } from './chaosforge.js';
import { foundry } from './foundry.js';
import { mines } from './mines.js';
import { observatory } from './observatory.js';
import { reliquary } from './reliquary.js';
import { spire } from './spire.js';
import { undercroft } from './undercroft.js';

export const chapters: readonly ChapterSpec[] = [
  undercroft,
  foundry,
  archive,
  aerie,
  observatory,
  mines,
  cathedral,
  reliquary,
  spire,
  chaosforge,
];
