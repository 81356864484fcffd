import type { Words } from '../../locale.js';

export const learning: Words['bot']['learning'] = {
  offer: '**¿Qué te gustaría entender?**',
  orWatch: 'O mira cómo se construye un cuadrado: `/explain n:5`',
  heading: (title, number, of) => `**${title}** ${number}/${of}`,
  ownExample: 'La misma idea, con otro ejemplo.',
  yourTurn: '**Te toca.** ',
  right: '✅ **¡Sí!** ',
  wrong: '❌ **No es eso.** ',
  buttons: {
    why: '¿Por qué?',
    lessons: 'Lecciones',
    back: 'Atrás',
    next: 'Siguiente',
    again: 'Otra vez',
    nextLesson: 'Otra lección',
  },
};

export const learningMistakes = {
  'not-for-lessons': ({ name }) =>
    `Una lección trae sus propios cuadrados. Quita ${name} para leerla, o quita topic para ver cómo se construye un cuadrado.`,
} satisfies Partial<Words['mistakes']>;
