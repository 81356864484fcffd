import type { Words } from '../locale.js';

export const topics: Words['topics'] = {
  sum: '¿Por qué la suma es 15?',
  centre: '¿Por qué va el 5 en el centro?',
  'new-from-old': 'De un cuadrado salen otros',
  tricks: 'Trucos para los difíciles',
  siamese: 'Por qué funciona el método siamés',
};
