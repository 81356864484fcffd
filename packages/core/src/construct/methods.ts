import { METHOD_WORDS } from '@magic-square/words/input';
import { Mistake } from '../errors.js';
import { MAX_ORDER, range } from '../square.js';
import { nearestNamed } from '../text/nearest.js';
import { plainName } from '../text/parse/characters.js';
import type { Method, MethodId, SquareRequest } from './method.js';
import { associative } from './methods/associative.js';
import { auto } from './methods/auto.js';
import { bimagic } from './methods/bimagic.js';
import { bordered } from './methods/bordered.js';
import { composite } from './methods/composite.js';
import { doublyEven } from './methods/doubly-even.js';
import { franklin } from './methods/franklin.js';
import { horse } from './methods/horse.js';
import { loubere } from './methods/loubere.js';
import { lozenge } from './methods/lozenge.js';
import { lux } from './methods/lux.js';
import { merzirac } from './methods/merzirac.js';
import { moschopoulos } from './methods/moschopoulos.js';
import { mostPerfect } from './methods/most-perfect.js';
import { multiplicative } from './methods/multiplicative.js';
import { ownWalk } from './methods/own-walk.js';
import { pandiagonal } from './methods/pandiagonal.js';
import { prime } from './methods/prime.js';
import { random } from './methods/random.js';
import { strachey } from './methods/strachey.js';
import { trimagic } from './methods/trimagic.js';
import { ultramagic } from './methods/ultramagic.js';

/** In the order in which they are offered. */
export const METHODS: readonly Method[] = [
  merzirac,
  loubere,
  horse,
  auto,
  doublyEven,
  strachey,
  lozenge,
  moschopoulos,
  lux,
  bordered,
  composite,
  mostPerfect,
  pandiagonal,
  random,
  ownWalk,
  associative,
  ultramagic,
  franklin,
  bimagic,
  trimagic,
  prime,
  multiplicative,
];

/** The three that the classic teaching programs have. */
export const CLASSIC_WALKS: readonly Method[] = [merzirac, loubere, horse];

const MOST_OFFERED = 6;

/** In every language, its id first. */
export const namesOf = ({ id }: Method) =>
  Object.values(METHOD_WORDS).flatMap((methods) => methods[id].names);

const named = (names: (method: Method) => readonly string[]) =>
  new Map(
    METHODS.flatMap((method) => names(method).map((name) => [plainName(name), { method, name }] as const)),
  );

const BY_NAME = named(({ id }) => METHOD_WORDS.en[id].names);

/** Made only for a name that is not English, so that those start no slower. */
let byAnyName: typeof BY_NAME | undefined;

export function methodsFor(n: number): Method[] {
  return METHODS.filter(({ orders }) => orders.include(n));
}

/** The methods that build a normal square of order n, `auto` first. */
export function methodIds(n: number): MethodId[] {
  const normal = methodsFor(n).filter(({ guarantee }) => guarantee.isNormal);
  return normal.sort((a, b) => Number(b === auto) - Number(a === auto)).map(({ id }) => id);
}

/** The method of that name or alias, which must be able to build order n. */
export function methodFor(n: number, name: string = auto.id): Method {
  if (!Number.isInteger(n) || n < 1) throw new Mistake({ code: 'bad-order', n });
  if (n > MAX_ORDER) throw new Mistake({ code: 'order-too-large', n, most: MAX_ORDER });
  if (n === 2) throw new Mistake({ code: 'order-2' });
  const method = methodNamed(name, methodsFor(n));
  if (method.orders.include(n)) return method;
  const { name: builds, include, ruleOut } = method.orders;
  const works = (order: number) => order >= 3 && include(order);
  const nearest = [
    range(n).findLast(works),
    range(MAX_ORDER + 1)
      .slice(n)
      .find(works),
  ].filter((order) => order !== undefined);
  const wish = { method: method.id, builds, n, nearest };
  if (ruleOut) throw new Mistake({ code: ruleOut(n) ? 'none-exists' : 'cannot-build', ...wish });
  throw new Mistake({ code: 'unsupported-order', ...wish, offered: methodIds(n).slice(0, MOST_OFFERED) });
}

/** Moves without a method ask for a walk. */
export function methodOf(request: SquareRequest): Method {
  const method = methodFor(request.n, request.method);
  return method.standsFor && (request.step || request.break) ? methodFor(request.n, ownWalk.id) : method;
}

/** The alias that a request calls its method by, as we spell it. */
export function aliasIn(request: SquareRequest): string | undefined {
  const name = BY_NAME.get(plainName(request.method?.slice(0, 100) ?? ''))?.name;
  const [, ...aliases] = METHOD_WORDS.en[methodOf(request).id].names;
  return aliases.find((alias) => alias === name);
}

export function methodNamed(name: string, offered = METHODS): Method {
  const wanted = plainName(name.slice(0, 100));
  const inEnglish = BY_NAME.get(wanted);
  if (inEnglish) return inEnglish.method;
  byAnyName ??= new Map([...named(namesOf), ...BY_NAME]);
  const known = byAnyName.get(wanted);
  if (known) return known.method;

  const [nearest] = nearestNamed(name, METHODS, namesOf);
  const builds = offered.includes(nearest.item) ? undefined : nearest.item.orders.name;
  const guess = nearest.isClose ? { name: nearest.name, builds } : undefined;
  const others = offered.filter((method) => !guess || method !== nearest.item);
  const alternatives = nearestNamed(name, others, namesOf).slice(0, guess ? 2 : 3);
  throw new Mistake({
    code: 'unknown-method',
    name,
    guess,
    offered: alternatives.map(({ item }) => item.id),
  });
}

/** Refuses a method's name that is really a value of another option, and says how to write that. */
export function refuseOtherOptions(
  name: string,
  options: Record<string, readonly string[]>,
  spell: (option: string, value: string) => string,
): void {
  const value = plainName(name.slice(0, 100));
  const option = Object.keys(options).find((each) => options[each].includes(value));
  if (option && !BY_NAME.has(value))
    throw new Mistake({ code: 'not-a-method', name, option: spell(option, value) });
}
