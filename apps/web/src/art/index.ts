export type { GlyphName } from './atlas';
export { Backdrop } from './backdrop';
export { Glyph, Icon, WareIcon } from './icon';
export { ItemArt } from './item-art';
export { RARITY_COLOURS } from './palette';
export { platePath } from './plate';
