/** Rows of any labels, in right-aligned columns. */
export function alignedRows(rows: readonly (readonly string[])[]): string {
  const width = Math.max(...rows.flat().map((cell) => cell.length));
  return rows.map((row) => row.map((cell) => cell.padStart(width)).join(' ')).join('\n');
}
