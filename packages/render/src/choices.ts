// What a user can choose. Apart from the drawing code, so that listing the choices does not load the canvas.

export const STYLES = ['plain', 'sums', 'diagonals', 'path', 'heat'] as const;
export type Style = (typeof STYLES)[number];

export const THEME_NAMES = ['light', 'dark', 'print'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];
