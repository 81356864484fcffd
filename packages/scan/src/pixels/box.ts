/** An upright rectangle. Its right and bottom lie just past its last pixel. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const widthOf = ({ left, right }: Box) => right - left;
export const heightOf = ({ top, bottom }: Box) => bottom - top;
export const middleX = ({ left, right }: Box) => (left + right) / 2;
export const middleY = ({ top, bottom }: Box) => (top + bottom) / 2;

/** Negative for a gap. */
export const overlapX = (a: Box, b: Box) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const overlapY = (a: Box, b: Box) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export const boxRound = (boxes: readonly Box[]): Box => ({
  left: Math.min(...boxes.map(({ left }) => left)),
  top: Math.min(...boxes.map(({ top }) => top)),
  right: Math.max(...boxes.map(({ right }) => right)),
  bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
});

export const padded = ({ left, top, right, bottom }: Box, across: number, down = across): Box => ({
  left: left - across,
  top: top - down,
  right: right + across,
  bottom: bottom + down,
});

/** Boxes from left to right, in groups that are parted by gaps of at least this width. */
export function groupedAcross<Item extends Box>(boxes: readonly Item[], gap: number): Item[][] {
  const groups: Item[][] = [];
  let right = -Infinity;
  for (const box of boxes.toSorted((a, b) => a.left - b.left)) {
    if (box.left - right >= gap) groups.push([]);
    groups[groups.length - 1].push(box);
    right = Math.max(right, box.right);
  }
  return groups;
}
