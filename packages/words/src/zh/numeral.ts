export const DIGITS = '零一二三四五六七八九';
const POWERS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
const NUMERAL = '[零〇一二两三四五六七八九十][零〇一二两三四五六七八九十百千]*';

/** 三十四, or digit by digit as years are written: 二〇一四. */
function numeralValue(numeral: string): string {
  const characters = [...numeral.replaceAll('〇', '零').replaceAll('两', '二')];
  if (!/[十百千]/.test(numeral)) return characters.map((each) => DIGITS.indexOf(each)).join('');
  let [value, digit] = [0, 0];
  for (const character of characters) {
    const power = POWERS[character];
    [value, digit] = power ? [value + (digit || 1) * power, 0] : [value, DIGITS.indexOf(character)];
  }
  // 一百五 is 150.
  const lastPower = POWERS[characters.at(-2) ?? ''] ?? 10;
  return `${value + (digit * lastPower) / 10}`;
}

export const numeral = [`(${NUMERAL})`, numeralValue] as const;
