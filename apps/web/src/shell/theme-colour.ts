/** `--night` of the theme, for what a browser paints around the page. */
export const THEME_COLOUR = '#0f0c1c';
