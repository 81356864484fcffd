import type { Words } from '../../locale.js';

export const help: Words['bot']['help'] = {
  command: { description: 'Lo que sé hacer, con ejemplos', options: {} },
  start: [
    'En un cuadrado mágico, las filas, las columnas y las diagonales suman lo mismo.',
    '**¿Qué quieres hacer?**',
  ],
  topics: {
    homework: 'Ayuda con la tarea',
    build: 'Crear un cuadrado',
    learn: 'Aprender',
    play: 'Jugar',
    teach: 'Enseñar',
    methods: 'Métodos',
    privacy: 'Privacidad',
  },
  back: 'Volver',
  pages: {
    homework: [
      '**¿No te sale?** Pon `_` en cada hueco:',
      '`/solve square:8 _ 6 / _ 5 _ / 4 _ _ hint:true`',
      'Luego toca **Intentarlo yo** para completarlo tú.',
      '**¿Está bien el mío?**',
      '`/check square:8 1 6 / 3 5 7 / 4 9 2`',
      'O en un mensaje, Aplicaciones → Comprobar cuadrado.',
    ],
    build: [
      '`/magic n:5` un cuadrado de 5×5',
      '`/magic n:4 sum:100` con la suma que elijas',
      '`/birthday date:22 dic 1887` con una fecha arriba',
      '`/magic n:25 style:Calor` como imagen',
      '`/cube n:3` un cubo mágico',
    ],
    learn: [
      '`/explain` cinco lecciones cortas, que también eliges con `topic`',
      '`/explain n:5` cómo hacer uno, paso a paso',
      '`/explain n:5 animate:true` con animación',
      '`/explain n:5 step:arriba 1, derecha 2` prueba tu propia regla',
      '`/famous` cuadrados históricos',
    ],
    play: [
      '`/practice` por tu cuenta, a tu nivel',
      '`/daily` el reto del día',
      '`/quiz play` una partida para el canal, o `solo:true`',
      '`/quiz leaderboard`, `/quiz stats`, `/quiz stop`',
    ],
    teach: [
      '`/worksheet` fichas para imprimir, con soluciones',
      '`/class assign` pone una tarea',
      '`/class report` da los resultados',
      '`/daily-schedule set` publica un reto cada día',
      '`/settings answers:Pistas` da pistas, no soluciones',
    ],
  },
  privacy: {
    policy: (link) => `**Política de privacidad:** ${link}`,
    summary: [
      '**Guardo** tu id y nombre de Discord con tus respuestas y puntos, pero no mensajes ni archivos.',
      'En cada servidor, los miembros ven tus puntos, y sus gestores y profesores, tus respuestas.',
      'Sus datos se borran 7 días después de que me quiten de él.',
      'Un cuadrado que intentas tú se guarda una semana.',
      'Solo para personas de 13 años o más.',
    ],
    forget: '`/quiz forget` borra todos tus datos.',
  },
  otherMethods: (names) =>
    `**Además:** ${names.join(', ')}. \`/magic\` muestra la regla de cada uno al escribir.`,
};
