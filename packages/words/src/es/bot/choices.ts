import type { Words } from '../../locale.js';
import { skills } from '../playing.js';
import { topics } from '../topics.js';

export const choices: Words['bot']['choices'] = {
  auto: 'Automático',
  text: 'Texto',
  image: 'Imagen',
  csv: 'CSV',
  tsv: 'TSV',
  markdown: 'Markdown',
  latex: 'LaTeX',
  json: 'JSON',
  svg: 'SVG',

  plain: 'Sencillo',
  sums: 'Sumas',
  diagonals: 'Diagonales',
  path: 'Recorrido',
  heat: 'Calor',
  light: 'Claro',
  dark: 'Oscuro',
  print: 'Impresión',
  left: 'Izquierda',
  right: 'Derecha',

  beginner: 'Principiante',
  easy: 'Fácil',
  medium: 'Medio',
  hard: 'Difícil',
  whole: 'Naturales',
  negatives: 'Negativos',
  decimals: 'Decimales',
  fractions: 'Fracciones',
  a4: 'A4',
  letter: 'Carta',

  ...skills,
  mixed: 'De todo un poco',
  week: 'Esta semana',
  'last-week': 'La semana pasada',
  'all-time': 'Desde siempre',

  ...topics,

  normal: 'Normal',
  any: 'Cualquiera',
  pandiagonal: 'Pandiagonal',
  associative: 'Asociativo',
  'pandiagonal,associative': 'Pandiagonal y asociativo',

  full: 'Completas',
  spoiler: 'Tapadas',
  hints: 'Pistas',
  answers: 'Respuestas',
  teachers: 'Profesores',
  language: 'Idioma',
  all: 'Todo',
  en: 'Inglés',
  es: 'Español',
  zh: 'Chino',
};
