/* The baseline for the batch judge: walk the square, then printf each cell. */
#include <stdio.h>
#include <string.h>

static int square[999][999];

int main(void) {
  int n;
  for (int first = 1; scanf("%d", &n) == 1 && n != 0; first = 0) {
    memset(square, 0, sizeof square);
    for (int value = 1, row = 0, column = n / 2; value <= n * n; value++) {
      square[row][column] = value;
      int up = (row + n - 1) % n, right = (column + 1) % n;
      if (square[up][right]) {
        row = (row + 1) % n;
      } else {
        row = up;
        column = right;
      }
    }
    if (!first) printf("\n");
    for (int row = 0; row < n; row++)
      for (int column = 0; column < n; column++) printf(column < n - 1 ? "%d " : "%d\n", square[row][column]);
  }
  return 0;
}
