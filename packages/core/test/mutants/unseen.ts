// The diagnosis was never tuned on these. To do that, move them to tuned-on.ts and write new ones.

export const UNSEEN = {
  siamese: [
    {
      language: 'c',
      source: `row = 0; col = int(n / 2); total = n * n; num = 1;
        while (num <= total) {
          put(row, col, num);
          num++; row--; col++;
          if ((num - 1) % n == 0) { row += 2; col--; }
          else if (row < 0) { row = n - 1; }
          else if (col == n) { col = 0; }
        }`,
    },
    {
      language: 'java',
      source: `r = 0; c = int(n / 2);
        for (i = 0; i < n * n; i++) {
          put(r, c, i + 1);
          up = r - 1; right = c + 1;
          if (up == -1) { up = n - 1; }
          if (right == n) { right = 0; }
          if (at(up, right) == 0) { r = up; c = right; } else { r++; }
        }`,
    },
    {
      language: 'python',
      source: `x = 0; y = int((n - 1) / 2); put(x, y, 1);
        for (k = 2; k < n * n + 1; k++) {
          if (x == 0 && y == n - 1) { x += 1; }
          else if (x == 0) { x = n - 1; y += 1; }
          else if (y == n - 1) { x -= 1; y = 0; }
          else if (at(x - 1, y + 1) != 0) { x += 1; }
          else { x -= 1; y += 1; }
          put(x, y, k);
        }`,
    },
    {
      language: 'c',
      base: 1,
      source: `i = 1; j = int(n / 2) + 1; put(i, j, 1);
        for (k = 2; k <= n * n; k++) {
          p = i - 1; q = j + 1;
          if (p < 1) { p = n; }
          if (q > n) { q = 1; }
          if (at(p, q) != 0) { p = i + 1; q = j; }
          put(p, q, k); i = p; j = q;
        }`,
    },
    {
      language: 'java',
      empty: -1,
      source: `row = 0; column = int(n / 2); value = 1;
        while (value <= n * n) {
          put(row, column, value);
          if (at((row + n - 1) % n, (column + 1) % n) == -1) { row = (row + n - 1) % n; column = (column + 1) % n; }
          else { row = (row + 1) % n; }
          value = value + 1;
        }`,
    },
    {
      language: 'python',
      source: `r = 0; c = int(n / 2); count = 0;
        while (count != n * n) {
          if (at(r, c) != 0) { r = mod(r + 2, n); c = mod(c - 1, n); }
          count += 1; put(r, c, count);
          r = mod(r - 1, n); c = mod(c + 1, n);
        }`,
    },
  ],
  turned: [
    // Up and to the left.
    {
      language: 'java',
      source: `i = 0; j = int(n / 2);
        for (k = 1; k <= n * n; k++) {
          put(i, j, k);
          if (k % n == 0) { i++; } else { i = (i - 1 + n) % n; j = (j - 1 + n) % n; }
        }`,
    },
    // From the bottom row, down and to the right.
    {
      language: 'python',
      source: `r = n - 1; c = int(n / 2); v = 1;
        while (v <= n * n) {
          put(r, c, v); v += 1;
          a = mod(r + 1, n); b = mod(c + 1, n);
          if (at(a, b) > 0) { r -= 1; } else { r = a; c = b; }
        }`,
    },
    // From the last column, up and to the right.
    {
      language: 'c',
      source: `row = int(n / 2); col = n - 1;
        for (num = 1; num <= n * n; num++) {
          put(row, col, num);
          r = row - 1; c = col + 1;
          if (r < 0) { r = n - 1; }
          if (c > n - 1) { c = 0; }
          if (at(r, c) != 0) { col--; } else { row = r; col = c; }
        }`,
    },
  ],
  loubere: [
    {
      language: 'java',
      source: `mid = int(n / 2); row = mid - 1; col = mid;
        for (k = 1; k <= n * n; k++) {
          put(row, col, k);
          if (k % n == 0) { row -= 2; } else { row--; col++; }
          row = (row + n) % n; col = col % n;
        }`,
    },
    {
      language: 'c',
      source: `i = (n - 3) / 2; j = int(n / 2); put(i, j, 1);
        for (v = 2; v <= n * n; v++) {
          a = i - 1; b = j + 1;
          if (a == -1) { a = n - 1; }
          if (b == n) { b = 0; }
          if (at(a, b) > 0) { a = (i - 2 + n) % n; b = j; }
          i = a; j = b; put(i, j, v);
        }`,
    },
  ],
  horse: [
    {
      language: 'python',
      source: `r = 0; c = int(n / 2); num = 1;
        while (num <= n * n) {
          put(r, c, num); num += 1;
          a = mod(r + 2, n); b = mod(c - 1, n);
          if (at(a, b) == 0) { r = a; c = b; } else { r = mod(r + 1, n); }
        }`,
    },
    {
      language: 'c',
      base: 1,
      source: `x = 1; y = (n + 1) / 2;
        for (k = 1; k <= n * n; k++) {
          put(x, y, k);
          p = x + 2; q = y + 1;
          if (p > n) { p -= n; }
          if (q > n) { q = 1; }
          if (at(p, q) == 0) { x = p; y = q; } else { x = x % n + 1; }
        }`,
    },
  ],
};
