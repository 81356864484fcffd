import type { Colour } from './scene.js';

export function channels(colour: Colour): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const target = channels(to);
  return channels(from).reduce(
    (colour, start, i) => (colour << 8) | Math.round(start + (target[i] - start) * share),
    0,
  );
}

/** `count` colours spread evenly along a gradient. */
export function ramp(stops: readonly Colour[], count: number): Colour[] {
  return Array.from({ length: count }, (_, i) => {
    const at = (i / (count - 1)) * (stops.length - 1);
    const stop = Math.min(Math.floor(at), stops.length - 2);
    return mix(stops[stop], stops[stop + 1], at - stop);
  });
}

/** Black or white, whichever has the higher WCAG contrast on this colour. */
export function inkOn(colour: Colour): Colour {
  const [r, g, b] = channels(colour).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.18 ? 0x000000 : 0xffffff;
}

export function css(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
