export type { GlyphName } from './atlas';
export { Backdrop } from './backdrop';
export { Glyph, Icon, WareIcon, type IconKind } from './icon';
export { ItemArt } from './item-art';
export { ELEMENT_COLOURS, RARITY_COLOURS } from './palette';
export { platePath } from './plate';
