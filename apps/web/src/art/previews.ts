import aerie from './baked/preview-aerie.jpg';
import archive from './baked/preview-archive.jpg';
import cathedral from './baked/preview-cathedral.jpg';
import chaosforge from './baked/preview-chaosforge.jpg';
import foundry from './baked/preview-foundry.jpg';
import mines from './baked/preview-mines.jpg';
import observatory from './baked/preview-observatory.jpg';
import reliquary from './baked/preview-reliquary.jpg';
import spire from './baked/preview-spire.jpg';
import undercroft from './baked/preview-undercroft.jpg';

/** The picture that chat apps show for a run, by chapter. */
export const PREVIEWS = [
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
