import type { ThemeName } from './choices.js';
import type { Colour } from './scene.js';

export interface Theme {
  readonly background: Colour;
  readonly cell: Colour;
  readonly rule: Colour;
  readonly frame: Colour;
  readonly ink: Colour;
  readonly muted: Colour;
  /** Blue draws attention and orange warns. No common colour blindness confuses the two. */
  readonly accent: Colour;
  readonly accentFill: Colour;
  readonly warning: Colour;
  readonly warningFill: Colour;
  /** Low to high. Lightness runs one way, so the order survives in grey. */
  readonly heat: readonly Colour[];
}

const VIRIDIS = [0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725];

export const THEMES: Record<ThemeName, Theme> = {
  light: {
    background: 0xf5f2ea,
    cell: 0xffffff,
    rule: 0xd9d4c7,
    frame: 0x2b3140,
    ink: 0x1c2230,
    muted: 0x5d6473,
    accent: 0x0067a5,
    accentFill: 0xcfe7f7,
    warning: 0xb34700,
    warningFill: 0xffdfb8,
    heat: VIRIDIS,
  },
  dark: {
    background: 0x16181f,
    cell: 0x232733,
    rule: 0x3b4152,
    frame: 0x8a93a8,
    ink: 0xf2f4f8,
    muted: 0xa4acbd,
    accent: 0x6cc0f0,
    accentFill: 0x1c4a6b,
    warning: 0xffb14d,
    warningFill: 0x64401a,
    heat: VIRIDIS,
  },
  print: {
    background: 0xffffff,
    cell: 0xffffff,
    rule: 0x8c8c8c,
    frame: 0x000000,
    ink: 0x000000,
    muted: 0x404040,
    accent: 0x000000,
    accentFill: 0xe2e2e2,
    warning: 0x000000,
    warningFill: 0xbdbdbd,
    heat: [0xffffff, 0x1a1a1a],
  },
};
