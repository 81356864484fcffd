// Draws pictures of squares from seeds. It shares no code with the scanner, and no font with the renderer.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Random } from '@magic-square/core/random';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';

const FONTS = ['arimo', 'tinos', 'cousine'];
for (const font of FONTS) {
  const file = createRequire(import.meta.url).resolve(
    `@fontsource/${font}/files/${font}-latin-400-normal.woff2`,
  );
  GlobalFonts.register(readFileSync(file), font);
}

const VALUES = {
  whole: (random, n) => `${random.between(1, n * n)}`,
  large: (random) => `${random.between(100, 9999)}`,
  negative: (random) => `${random.between(-20, 20)}`,
  decimal: (random) => (random.between(-30, 150) / 10).toFixed(1),
  fraction: (random) =>
    `${random.pick(['', '', '-', '2 '])}${random.between(1, 11)}/${random.between(2, 12)}`,
  letters: (random) =>
    random.pick(['x', 'y', 'a', 'b', 'A', 'B', '2x', 'x+1', 'n-3', '7', '12', '4', '25', '3', '18']),
};

export function rowsOf(seed, n, kind = 'whole', blanks = 0.25) {
  const random = new Random(seed);
  const cell = (row, column) =>
    random.fraction() < blanks && row !== column ? null : VALUES[kind](random, n);
  return Array.from({ length: n }, (_, row) => Array.from({ length: n }, (_, column) => cell(row, column)));
}

/** Squares side by side on a page. The styles are ruled, open (with no border), tiles and text. */
export function page(
  seed,
  squares,
  { style = 'ruled', dark = false, caption = '', total = '', comma = false } = {},
) {
  const random = new Random(seed);
  const size = random.between(18, 34);
  const font = style === 'text' ? random.pick(['cousine', 'cousine', 'arimo']) : random.pick(FONTS);
  const n = squares[0].length;
  const cells = squares.flat(2).map((cell) => cell ?? '');
  const longest = Math.max(2, total.length, ...cells.map(({ length }) => length));
  const isStacked = style !== 'text' && cells.some((cell) => cell.includes('/'));
  const height = size * (style === 'text' ? 1.35 : isStacked ? 3.2 : 1.6 + random.fraction());
  const width =
    style === 'text' ? size * 0.6 * (longest + 1.5) : Math.max(height, size * (0.6 * longest + 0.7));
  const margin = 3 * size + (total ? width : 0);
  const canvas = createCanvas(
    Math.ceil(
      Math.max(squares.length * (n * width + margin) + margin, caption.length * size * 0.5 + 2 * margin),
    ),
    Math.ceil(n * height + 2 * margin + size),
  );
  const context = canvas.getContext('2d');
  const [paper, ink, tile] = dark ? ['#1e1f24', '#dcdcd8', '#3d4660'] : ['#fff', '#181818', '#c6dcf0'];
  context.fillStyle = paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = ink;
  context.font = `${Math.round(size * 0.8)}px ${font}`;
  context.fillText(caption, margin, margin - size * 0.4);
  context.font = `${size}px ${font}`;
  context.textAlign = style === 'text' ? 'right' : 'center';

  const write = (value, x, y) => {
    const text = (comma ? value.replace('.', ',') : value).replace('-', style === 'text' ? '-' : '−');
    const [, before, above, below] = (isStacked && /^(−|\d+ )?(\d+)\/(\d+)$/.exec(text)) || [];
    if (!above) return context.fillText(text, x + (style === 'text' ? width / 2 : 0), y + size * 0.35);
    const middle = x + (before ? size * 0.35 : 0);
    const bar = Math.max(above.length, below.length) * size * 0.62;
    context.fillText(above, middle, y - size * 0.22);
    context.fillText(below, middle, y + size * 0.95);
    context.fillRect(middle - bar / 2, y - 0.75, bar, 1.5);
    return context.fillText(before?.trim() ?? '', middle - bar / 2 - size * 0.45, y + size * 0.35);
  };
  const thickness = random.between(1, 3);
  for (const [i, rows] of squares.entries()) {
    const [left, top] = [margin + i * (n * width + margin), margin + size];
    for (let line = 0; line <= n; line++) {
      if (style === 'ruled' || (style === 'open' && line % n > 0)) {
        context.fillRect(left + line * width, top, thickness, n * height + thickness);
        context.fillRect(left, top + line * height, n * width + thickness, thickness);
      }
      if (total && line < n) write(total, left + (n + 0.5) * width, top + (line + 0.5) * height);
    }
    for (const [row, values] of rows.entries())
      for (const [column, value] of values.entries()) {
        const [x, y] = [left + column * width, top + row * height];
        context.fillStyle = tile;
        if (style === 'tiles') context.fillRect(x + 2, y + 2, width - 4, height - 4);
        context.fillStyle = ink;
        write(value ?? (style === 'text' ? '_' : ''), x + width / 2, y + height / 2);
      }
  }
  return canvas;
}

/** A JPEG of the page on a desk: turned, in perspective, blurred, half in shadow and noisy. */
export function photograph(seed, sheet, { quarters = 0, side = 1100 } = {}) {
  const random = new Random(seed);
  const about = (reach) => (2 * random.fraction() - 1) * reach;
  const angle = (quarters * Math.PI) / 2 + about(0.14);
  const [cos, sin, leanX, leanY, shadowAt, shadowSlope] = [
    Math.cos(angle),
    Math.sin(angle),
    about(0.2),
    about(0.2),
    about(0.3),
    about(1),
  ];
  const span = 1.15 * Math.max(sheet.width, sheet.height);
  const soft = createCanvas(sheet.width * 2, sheet.height * 2).getContext('2d');
  soft.filter = `blur(${0.7 + random.fraction()}px)`;
  soft.drawImage(sheet, 0, 0, sheet.width * 2, sheet.height * 2);
  const source = soft.getImageData(0, 0, sheet.width * 2, sheet.height * 2);

  const [width, height] = [side, Math.round(side * (quarters % 2 ? 4 / 3 : 1))];
  const canvas = createCanvas(width, height);
  const image = canvas.getContext('2d').createImageData(width, height);
  const [from, to, sourceWidth, sourceHeight] = [source.data, image.data, source.width, source.height];
  for (let i = 0; i < width * height; i++) {
    const u = ((i % width) - width / 2) / side;
    const v = (Math.floor(i / width) - height / 2) / side;
    const depth = (2 * span) / (1 + leanX * u + leanY * v);
    const x = Math.round((u * cos + v * sin) * depth + sourceWidth / 2);
    const y = Math.round((v * cos - u * sin) * depth + sourceHeight / 2);
    const isOnPage = x >= 0 && y >= 0 && x < sourceWidth && y < sourceHeight;
    const light = 0.72 + 0.15 * v + 0.16 * Math.tanh(30 * (u + shadowSlope * v - shadowAt));
    const shade = (isOnPage ? 30 + 0.85 * from[4 * (y * sourceWidth + x) + 1] : 110) * light + about(7);
    to[4 * i] = shade + 6;
    to[4 * i + 1] = shade;
    to[4 * i + 2] = shade - 10;
    to[4 * i + 3] = 255;
  }
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas.toBuffer('image/jpeg', random.between(55, 85));
}

/** Pictures that hold no square, each with something like one. */
export const DECOYS = {
  prose(context, random) {
    const words =
      'the sum of each row is 15 and a square has 9 cells so we add them all up to see if it works'.split(
        ' ',
      );
    for (let y = 40; y < 480; y += 30) context.fillText(random.shuffled(words).slice(0, 12).join(' '), 20, y);
  },
  calendar(context) {
    for (let day = 0; day < 35; day++) {
      const [x, y] = [40 + (day % 7) * 70, 60 + Math.floor(day / 7) * 70];
      context.strokeRect(x, y, 70, 70);
      if (day >= 2 && day < 33) context.fillText(`${day - 1}`, x + 22, y + 42);
    }
  },
  wordSearch(context, random) {
    for (let i = 0; i < 36; i++) {
      const [x, y] = [60 + (i % 6) * 60, 60 + Math.floor(i / 6) * 60];
      context.strokeRect(x, y, 60, 60);
      context.fillText(random.pick([...'ACDEFHKMNPRTUW']), x + 22, y + 38);
    }
  },
  window(context) {
    for (let i = 0; i < 9; i++)
      context.strokeRect(100 + (i % 3) * 110, 60 + Math.floor(i / 3) * 110, 110, 110);
  },
  scribble(context, random) {
    for (let i = 0; i < 60; i++) context.lineTo(random.below(640), random.below(500));
    context.stroke();
  },
};

export function decoy(seed, name) {
  const canvas = createCanvas(640, 500);
  const context = canvas.getContext('2d');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, 640, 500);
  Object.assign(context, { fillStyle: '#111', lineWidth: 2, font: `22px ${FONTS[seed % 3]}` });
  DECOYS[name](context, new Random(seed));
  return canvas;
}
