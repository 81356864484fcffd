import { calendar } from '../en/calendar.js';
import type { Glossary, Rewrite, Rewrites, ZoneNaming } from '../glossary.js';
import { numeral } from './numeral.js';

/** Whole words, by the English for them. They mark a text as Spanish, so none may be a common English word. */
type Terms = Readonly<Record<string, string>>;

/** Phrases come first, since their order or their neighbours matter. */
function rulesOf(phrases: readonly Rewrite[], terms: Terms, marks = ''): Rewrites {
  const words = Object.entries(terms).map(([english, spanish]): Rewrite => [`\\b(?:${spanish})\\b`, english]);
  return { marks: `\\b(?:${Object.values(terms).join('|')}${marks})\\b`, rules: [...phrases, ...words] };
}

const place = () =>
  rulesOf([numeral, [String.raw`\buna?\b`, '1'], [String.raw`\by\b`, 'and'], [String.raw`\ba\b`, '']], {
    up: 'arriba|encima|sub(?:e|ir)|norte',
    down: 'abajo|debajo|baja|bajar|sur',
    left: 'izquierda|izq|oeste',
    right: 'derecha|der|dcha|este',
    row: 'filas?',
    column: 'columnas?',
    cells: 'casillas?|celdas?|pasos?|lugar(?:es)?',
    and: 'luego|despues',
    '': 'hacia|para|la|el|en diagonal',
  });

const MONTHS =
  'enero|ene febrero marzo abril|abr mayo junio julio agosto|ago sep?tiembre|set octubre noviembre diciembre|dic';
const WEEKDAYS = 'lunes|lun martes miercoles|mie jueves|jue viernes|vie sabado|sab domingo|dom';
const byName = (english: readonly string[], spanish: string) =>
  Object.fromEntries(spanish.split(' ').map((names, i) => [english[i], names]));

const time = () =>
  rulesOf(
    [
      numeral,
      [String.raw`\b(?:una?|primero)\b`, '1'],
      [String.raw`(?<=\d)(?:\.?[º°o]|ro)(?= )`, ''],
      [String.raw`(?:\ba )?\blas? (?=\d)`, 'at '],
      [String.raw`(?:at )?(\d+) y media`, 'at $1:30'],
      [String.raw`(?:at )?(\d+) y cuarto`, 'at $1:15'],
      [String.raw`(?<=at \d+) y ([0-5]\d)\b`, ':$1'],
      [String.raw`(?<=at [\d:.]+) ?(?:h(?:oras|r?s)?|en punto)\b`, ''],
      [String.raw`(?<= )(1[3-9]|2[0-3]) ?h(\d\d)?$`, (hour, minutes) => `${hour}:${minutes || '00'}`],
      [String.raw`(?<=\d) del mediodia`, ' lunchtime'],
      [String.raw`\b(?:al? )?mediodia`, '12pm'],
      [String.raw`(?<=\b12(?::\d\d)?) de la manana| ?p\. m\.`, 'pm'],
      [String.raw` de la madrugada| ?a\. m\.`, 'am'],
      [' de la manana', ' in the morning'],
      [' de la tarde', ' in the afternoon'],
      [' de la noche', ' at night'],
      // These mark no number as an hour: "el 6 por la tarde" is a date.
      [String.raw`\besta (tarde|noche)`, 'hoy por la $1'],
      [String.raw`\b(?:por|en) la manana`, 'morning'],
      [String.raw`\b(?:por|en) la tarde`, 'afternoon'],
      [String.raw`\b(?:por|en) la noche`, 'night'],
      [String.raw`\bpasado manana\b`, 'day after tomorrow'],
    ],
    {
      ...byName(calendar.months, MONTHS),
      ...byName(calendar.weekdays, WEEKDAYS),
      today: 'hoy',
      tomorrow: 'manana',
      in: 'dentro de|en',
      minutes: 'minutos?',
      hours: 'horas?',
      days: 'dias?',
      weeks: 'semanas?',
      '': 'del?|el|este|para|hasta|antes',
    },
    '|las?|mediodia|tarde|noche|y media|y cuarto|[ap]\\. m',
  );

export const glossary: Glossary = { place, time };

export const zoneNaming: ZoneNaming = {
  // Spain's own Spanish abbreviates the zones of Europe.
  locale: 'es-419',
  place: /^hora de (.+)$/i,
  others: {
    'Asia/Shanghai': 'Pekín',
    'Atlantic/Canary': 'Canarias',
    'America/Mexico_City': 'CDMX',
    'Europe/London': 'Londres',
    'Europe/Lisbon': 'Lisboa',
  },
};
