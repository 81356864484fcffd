import type { Words } from '../../locale.js';

export const help: Words['bot']['help'] = {
  command: { description: 'Lo que sé hacer, con ejemplos', options: {} },
  start: [
    '**Cuadrados mágicos**: filas, columnas y diagonales suman lo mismo.',
    '`/magic n:7 method:caballo` construye uno',
    '`/explain n:5` muestra cómo',
    '`/check` busca el error en el tuyo',
    '`/solve` completa los huecos',
    '`/practice`, `/daily` y `/quiz play` son juegos',
  ],
  topics: {
    build: 'Crear',
    learn: 'Aprender',
    play: 'Jugar',
    teach: 'Enseñar',
    methods: 'Métodos',
    privacy: 'Privacidad',
  },
  pages: {
    build: [
      '`/magic n:7 method:caballo` con cualquier método',
      '`/magic n:25 style:Calor theme:Oscuro` como imagen',
      '`/magic n:4 sum:100` con la suma que elijas',
      '`/cube n:3` un cubo mágico',
      '`/birthday date:22 dic 1887` con una fecha arriba',
      '`/famous name:durer` uno histórico',
    ],
    learn: [
      '`/explain n:5 method:siamés` paso a paso, o con `animate:true`',
      '`/explain n:5 step:arriba 1, derecha 2` tu recorrido, aunque falle',
      '`/check square:8 1 6 / 3 5 7 / 4 9 2` o, en un mensaje, Aplicaciones → Comprobar cuadrado',
      '`/solve square:8 _ 6 / _ 5 _ / 4 _ _` con los pasos, o `hint:true`',
    ],
    play: [
      '`/practice` por tu cuenta, a tu nivel',
      '`/daily` el reto del día',
      '`/quiz play` una partida para el canal, o `solo:true`',
      '`/quiz leaderboard`, `/quiz stats`, `/quiz stop`',
      '`/quiz forget` borra todos tus datos',
    ],
    teach: [
      '`/worksheet` fichas para imprimir, con soluciones',
      '`/class assign` pone una tarea',
      '`/class report` muestra los resultados',
      '`/daily-schedule set` publica el reto cada día',
    ],
  },
  privacy: {
    policy: (link) => `**Política de privacidad:** ${link}`,
    summary: [
      '**Guardo** tu id y nombre de Discord con tus respuestas y puntos, pero no mensajes ni archivos.',
      'En cada servidor, los miembros ven tus puntos, y quienes lo gestionan, tus respuestas.',
      'Sus datos se borran 7 días después de que me quiten de él.',
      'Solo para personas de 13 años o más.',
    ],
    forget: '`/quiz forget` borra todos tus datos.',
  },
  otherMethods: (names) =>
    `**Además:** ${names.join(', ')}. \`/magic\` muestra la regla de cada uno al escribir.`,
};
