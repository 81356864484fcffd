import Fraction from 'fraction.js';
import { Mistake } from '../errors.js';

/** Trial division goes this far, which finds every prime factor below its square. */
const LARGEST_DIVISOR = 100_000n;

const refusal = () => new Mistake({ code: 'product-not-positive', most: `${LARGEST_DIVISOR ** 2n}` });

/** Positive fractions as powers of primes. Multiplying them is adding their exponents, one prime at a time. */
export class Powers {
  readonly primes: bigint[] = [];

  /** Two primes at least, so that a free choice can make all the numbers different. */
  constructor(values: readonly Fraction[]) {
    for (const { s, n, d } of values) {
      if (s < 0n || n === 0n) throw refusal();
      this.#learn(n * d);
    }
    if (this.primes.length < 2) this.#learn(this.primes[0] === 2n ? 3n : this.primes.length === 0 ? 6n : 2n);
  }

  exponentOf({ n, d }: Fraction, prime: bigint): Fraction {
    const times = (value: bigint): number => (value % prime === 0n ? 1 + times(value / prime) : 0);
    return new Fraction(times(n) - times(d));
  }

  /** The exponents go with `primes`. Undefined if one is not whole, which would make a root. */
  numberOf(exponents: readonly Fraction[]): Fraction | undefined {
    if (exponents.some(({ d }) => d !== 1n)) return undefined;
    return this.primes.reduce((product, prime, i) => {
      const { s, n } = exponents[i];
      return s < 0n ? product.div(prime ** n) : product.mul(prime ** n);
    }, new Fraction(1));
  }

  #learn(value: bigint): void {
    let rest = value;
    const divideOut = (prime: bigint) => {
      while (rest % prime === 0n) rest /= prime;
    };
    this.primes.forEach(divideOut);
    for (let divisor = 2n; divisor * divisor <= rest; divisor++) {
      if (divisor > LARGEST_DIVISOR) throw refusal();
      if (rest % divisor === 0n) this.primes.push(divisor);
      divideOut(divisor);
    }
    if (rest > 1n) this.primes.push(rest);
  }
}
