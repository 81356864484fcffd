import { calendar } from '../en/calendar.js';
import type { Glossary, Rewrite, Rewrites } from '../glossary.js';
import { lexicon } from './lexicon.js';

/** Whole words, by the English for them. They mark a text as Spanish, so none may be a common English word. */
type Terms = Readonly<Record<string, string>>;

/** Phrases come first, since their order or their neighbours matter. */
function rulesOf(phrases: readonly Rewrite[], terms: Terms, marks = ''): Rewrites {
  const words = Object.entries(terms).map(([english, spanish]): Rewrite => [`\\b(?:${spanish})\\b`, english]);
  return { marks: `\\b(?:${Object.values(terms).join('|')}${marks})\\b`, rules: [...phrases, ...words] };
}

const spelled = lexicon.numeral;

const place = () =>
  rulesOf([spelled, [String.raw`\buna?\b`, '1'], [String.raw`\by\b`, 'and'], [String.raw`\ba\b`, '']], {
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
      spelled,
      [String.raw`\b(?:una?|primero)\b`, '1'],
      [String.raw`(?<=\d)(?:\.?[º°o]|ro)(?= )`, ''],
      [' y media', ':30'],
      [String.raw`\b(?:al )?mediodia|(?:\ba las )?12 de la manana`, '12pm'],
      [String.raw` ?(?:de la manana|a\. m\.)`, 'am'],
      // The night goes on past midnight, and then the day is in doubt.
      [String.raw`(?<=\b(?:[6-9]|1[01])(?::\d\d)?) de la noche| de la tarde| p\. m\.`, 'pm'],
      [String.raw`(?<= )(1[3-9]|2[0-3]) ?h(\d\d)?$`, (hour, minutes) => `${hour}:${minutes || '00'}`],
      [String.raw`\ba las (1[3-9]|2[0-3])(?: ?h(?:oras)?)?$`, '$1:00'],
      [String.raw`\ba las?\b`, ''],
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
    '|las?|mediodia|[ap]\\. m',
  );

export const glossary: Glossary = { place, time };
