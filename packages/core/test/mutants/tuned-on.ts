// Right programs in students' styles, on which the diagnosis was tuned.
// `at` reads the array, `put` writes it, and `mod` is Python's %.

export const TUNED_ON = {
  siamese: [
    {
      language: 'java',
      source: `row = 0; col = int(n / 2);
        for (k = 1; k <= n * n; k++) {
          put(row, col, k);
          r = (row - 1 + n) % n; c = (col + 1) % n;
          if (at(r, c) != 0) { row = (row + 1) % n; } else { row = r; col = c; }
        }`,
    },
    {
      language: 'c',
      source: `i = 0; j = int(n / 2); put(i, j, 1);
        for (k = 2; k <= n * n; k++) {
          i--; j++;
          if (i < 0 && j == n) { i += 2; j--; }
          else if (i < 0) { i = n - 1; }
          else if (j == n) { j = 0; }
          else if (at(i, j) != 0) { i += 2; j--; }
          put(i, j, k);
        }`,
    },
    {
      language: 'python',
      source: `y = 0; x = int(n / 2); num = 1;
        while (num <= n * n) {
          put(y, x, num);
          if (mod(num, n) == 0) { y += 1; } else { y = mod(y - 1, n); x = mod(x + 1, n); }
          num += 1;
        }`,
    },
    {
      language: 'c',
      base: 1,
      source: `x = 1; y = int((n + 1) / 2);
        for (k = 1; k <= n * n; k++) {
          put(x, y, k);
          if (x == 1 && y != n) { x = n; y++; }
          else if (y == n && x != 1) { y = 1; x--; }
          else if (x == 1 && y == n) { x++; }
          else if (at(x - 1, y + 1) == 0) { x--; y++; }
          else { x++; }
        }`,
    },
    {
      language: 'java',
      empty: -1,
      source: `row = 0; col = int((n - 1) / 2); count = 0;
        while (count < n * n) {
          count++; put(row, col, count);
          oldRow = row; oldCol = col;
          row--; col++;
          if (row == -1) { row = n - 1; }
          if (col > n - 1) { col = 0; }
          if (at(row, col) > 0) { row = oldRow + 1; col = oldCol; }
        }`,
    },
    {
      language: 'c',
      source: `r = 0; c = int(n / 2); last = n * n;
        for (v = 1; v <= last; v++) {
          put(r, c, v);
          if (v % n == 0) { r++; }
          else {
            if (r == 0) { r = n - 1; } else { r--; }
            if (c == n - 1) { c = 0; } else { c++; }
          }
        }`,
    },
    {
      language: 'python',
      source: `i = 0; j = int(n / 2); num = 1;
        while (num <= n * n) {
          put(i, j, num); num += 1;
          newi = mod(i - 1, n); newj = mod(j + 1, n);
          if (at(newi, newj)) { i += 1; } else { i = newi; j = newj; }
        }`,
    },
    {
      language: 'java',
      source: `row = 0; col = int(n / 2); put(row, col, 1); next = 2;
        while (next <= n * n) {
          tryRow = row - 1; tryCol = col + 1;
          if (tryRow < 0) { tryRow += n; }
          if (tryCol >= n) { tryCol -= n; }
          if (at(tryRow, tryCol) > 0) { tryRow = row + 1; tryCol = col; }
          row = tryRow; col = tryCol;
          put(row, col, next); next++;
        }`,
    },
    {
      language: 'c',
      base: 1,
      source: `i = 1; j = int(n / 2) + 1;
        for (lap = 0; lap < n; lap++) {
          for (s = 1; s <= n; s++) {
            put(i, j, lap * n + s);
            if (s < n) { i--; j++; if (i < 1) { i = n; } if (j > n) { j = 1; } }
          }
          i++;
        }`,
    },
    {
      language: 'c',
      source: `x = 0; y = (n - 1) / 2; t = 1; put(x, y, t);
        while (t < n * n) {
          t++;
          if (x == 0 && y == n - 1) { x = x + 1; }
          else if (at((x + n - 1) % n, (y + 1) % n) != 0) { x = x + 1; }
          else { x = (x + n - 1) % n; y = (y + 1) % n; }
          put(x, y, t);
        }`,
    },
  ],
  turned: [
    // Up and to the left.
    {
      language: 'c',
      source: `i = 0; j = int((n - 1) / 2); put(i, j, 1);
        for (key = 2; key <= n * n; key++) {
          if (i - 1 < 0) { k = n - 1; } else { k = i - 1; }
          if (j - 1 < 0) { l = n - 1; } else { l = j - 1; }
          if (at(k, l) != 0) { i = (i + 1) % n; } else { i = k; j = l; }
          put(i, j, key);
        }`,
    },
    // From the bottom row, down and to the right.
    {
      language: 'java',
      source: `row = n - 1; col = int(n / 2); put(row, col, 1);
        for (i = 2; i <= n * n; i++) {
          if (at((row + 1) % n, (col + 1) % n) == 0) { row = (row + 1) % n; col = (col + 1) % n; }
          else { row = (row - 1 + n) % n; }
          put(row, col, i);
        }`,
    },
    // From the last column, breaking left.
    {
      language: 'python',
      source: `i = int(n / 2); j = n - 1; num = 1;
        while (num <= n * n) {
          if (i == -1 && j == n) { j = n - 2; i = 0; }
          else { if (j == n) { j = 0; } if (i < 0) { i = n - 1; } }
          if (at(i, j) != 0) { j -= 2; i++; continue; }
          put(i, j, num); num++;
          j++; i--;
        }`,
    },
    // With rows and columns swapped.
    {
      language: 'c',
      source: `x = int(n / 2); y = 0; k = 1;
        while (k <= n * n) {
          put(x, y, k);
          if (k % n == 0) { y++; }
          else { x++; y--; if (y < 0) { y = n - 1; } if (x >= n) { x = 0; } }
          k++;
        }`,
    },
    // Up and to the left.
    {
      language: 'python',
      source: `r = 0; c = int(n / 2);
        for (k = 1; k < n * n + 1; k++) {
          put(r, c, k);
          if (at(mod(r - 1, n), mod(c - 1, n)) == 0) { r = mod(r - 1, n); c = mod(c - 1, n); } else { r = mod(r + 1, n); }
        }`,
    },
    // From the bottom row, down and to the right.
    {
      language: 'c',
      source: `row = n - 1; col = int(n / 2);
        for (k = 1; k <= n * n; k++) {
          put(row, col, k);
          nextRow = row + 1; nextCol = col + 1;
          if (nextRow == n) { nextRow = 0; }
          if (nextCol == n) { nextCol = 0; }
          if (at(nextRow, nextCol) == 0) { row = nextRow; col = nextCol; } else { row--; }
        }`,
    },
    // From the last column, down and to the right.
    {
      language: 'java',
      source: `i = int(n / 2); j = n - 1; key = 1;
        while (key <= n * n) {
          put(i, j, key);
          if (key % n == 0) { j--; } else { i = (i + 1) % n; j = (j + 1) % n; }
          key++;
        }`,
    },
  ],
  loubere: [
    {
      language: 'c',
      source: `r = int(n / 2) - 1; c = int(n / 2);
        for (k = 1; k <= n * n; k++) {
          put(r, c, k);
          nr = r - 1; nc = c + 1;
          if (nr < 0) { nr += n; }
          if (nc >= n) { nc -= n; }
          if (at(nr, nc) != 0) { nr = r - 2; nc = c; if (nr < 0) { nr += n; } }
          r = nr; c = nc;
        }`,
    },
    {
      language: 'python',
      source: `col = int(n / 2); row = col - 1;
        for (v = 1; v < n * n + 1; v++) {
          put(row, col, v);
          if (mod(v, n) != 0) { row = mod(row - 1, n); col = mod(col + 1, n); } else { row = mod(row - 2, n); }
        }`,
    },
    {
      language: 'java',
      source: `row = (n - 3) / 2; col = (n - 1) / 2; put(row, col, 1);
        for (k = 2; k <= n * n; k++) {
          up = (row + n - 1) % n; right = (col + 1) % n;
          if (at(up, right) == 0) { row = up; col = right; } else { row = (row + n - 2) % n; }
          put(row, col, k);
        }`,
    },
    {
      language: 'c',
      base: 1,
      source: `y = (n + 1) / 2; x = y - 1;
        for (k = 1; k <= n * n; k++) {
          put(x, y, k);
          if (k % n == 0) { x -= 2; } else { x--; y++; }
          if (x < 1) { x += n; }
          if (y > n) { y -= n; }
        }`,
    },
    {
      language: 'python',
      source: `i = int(n / 2) - 1; j = int(n / 2); num = 1;
        while (num <= n * n) {
          put(i, j, num); num += 1;
          a = mod(i - 1, n); b = mod(j + 1, n);
          if (at(a, b) > 0) { i = mod(i - 2, n); } else { i = a; j = b; }
        }`,
    },
  ],
  horse: [
    {
      language: 'c',
      source: `r = 0; c = int(n / 2);
        for (k = 1; k <= n * n; k++) {
          put(r, c, k);
          nr = r + 2; nc = c + 1;
          if (nr >= n) { nr -= n; }
          if (nc >= n) { nc -= n; }
          if (at(nr, nc) != 0) { nr = r + 1; nc = c; if (nr >= n) { nr = 0; } }
          r = nr; c = nc;
        }`,
    },
    {
      language: 'java',
      source: `row = 1; col = int(n / 2) - 1; v = 1;
        while (v <= n * n) {
          put(row, col, v); v++;
          if (at((row + 2) % n, (col + n - 1) % n) > 0) { row = (row + 1) % n; }
          else { row = (row + 2) % n; col = (col + n - 1) % n; }
        }`,
    },
    {
      language: 'python',
      source: `i = 0; j = int(n / 2);
        for (k = 1; k <= n * n; k++) {
          put(i, j, k);
          if (mod(k, n) == 0) { i = mod(i + 1, n); } else { i = mod(i + 2, n); j = mod(j + 1, n); }
        }`,
    },
    {
      language: 'java',
      source: `row = 0; col = int(n / 2); put(row, col, 1);
        for (k = 2; k <= n * n; k++) {
          down = (row + 2) % n; right = (col + 1) % n;
          if (at(down, right) != 0) { row = (row + 1) % n; } else { row = down; col = right; }
          put(row, col, k);
        }`,
    },
    {
      language: 'c',
      source: `x = 2; y = int(n / 2) + 2; v = 1;
        while (v <= n * n) {
          put(x, y, v);
          if (v % n == 0) { x++; } else { x += 2; y++; }
          if (x >= n) { x -= n; }
          if (y == n) { y = 0; }
          v++;
        }`,
    },
  ],
};
