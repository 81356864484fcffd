import type { Words } from '../../locale.js';
import { counted } from '../phrases.js';

export const quiz: Words['bot']['quiz'] = {
  commands: {
    description: 'Juegos de preguntas sobre cuadrados mágicos',
    play: {
      description: 'Empieza una partida',
      options: {
        mode: 'El tipo de pregunta (por defecto, de todo un poco)',
        difficulty: 'Fácil por defecto',
        rounds: 'Cuántas preguntas (5 por defecto)',
        seconds: 'El tiempo para cada pregunta',
        solo: 'Juega en privado. Cada ronda termina cuando respondes',
        method: 'Pregunta solo por el siguiente paso de este recorrido',
      },
    },
    stop: { description: 'Termina la partida de este canal, o tu partida individual', options: {} },
    leaderboard: {
      description: 'Los mejores jugadores de este servidor',
      options: { period: 'Esta semana por defecto' },
    },
    stats: { description: 'Tus aciertos y tus rachas', options: {} },
    forget: { description: 'Borra todo lo que hay guardado sobre ti', options: {} },
  },

  heading: (round, rounds, mode, difficulty) => `**Ronda ${round} de ${rounds}** · ${mode} · ${difficulty}`,
  caption: (round) => `ronda ${round}`,
  picture: (n) => `Una cuadrícula de ${n} por ${n}.`,
  closes: (when) => `Se cierra ${when}`,
  answered: (players) => counted(players, 'respuesta'),
  typeAnswer: 'Responder',
  form: { title: (round) => `Ronda ${round}`, answer: 'Tu respuesta' },
  lockedIn: (answer) => `Anotado: **${answer}**. Verás la respuesta cuando se cierre la ronda.`,
  alreadyAnswered: 'Ya respondiste en esta ronda, y vale tu primera respuesta.',
  tooLate: 'Esa ronda ya se cerró, así que esta respuesta no cuenta.',

  answer: (answer) => `**Respuesta: ${answer}**`,
  answerTo: (round, answer) => `**Respuesta (ronda ${round}): ${answer}**`,
  nobodyAnswered: 'Nadie respondió.',
  nobodyRight: 'Nadie acertó.',
  notRight: 'Tu respuesta no era correcta.',
  whoWasRight: (named, right, answers) =>
    `Aciertos (${right} de ${answers}): ${named.join(', ')}${right > named.length ? ` y ${right - named.length} más` : ''}`,

  chosenBy: (bar, response, players) =>
    `${bar} **${response}** · ${counted(players, 'jugador', 'jugadores')}`,
  commonestSlip: ({ name, tip }) => `Error más común: **${name}.** ${tip}`,
  standings: '**Posiciones**',
  uncounted: (most) =>
    `Esta ronda no cuenta para la clasificación: sin rivales, solo cuentan ${most} aciertos al día. Si alguien se une, cuentan todos.`,

  endings: {
    stopped: '**Partida detenida** · marcador',
    abandoned: '**Fin de la partida, porque nadie respondía** · marcador',
    finished: '**Fin de la partida** · marcador',
  },
  place: (place, player, points, right) =>
    `**${place}.** ${player}: ${counted(points, 'punto')}${right === undefined ? '' : ` · ${right}\u00a0✅`}`,
  unnamed: (digits) => `Jugador ${digits}`,
  nobodyScored: 'Nadie consiguió puntos.',
  playAgain: 'Jugar otra vez',
  stopped: 'Partida detenida.',
  forcedSolo:
    'En este servidor mis respuestas son privadas, así que la partida es individual. Para jugar en grupo, un moderador puede añadirme al servidor.',

  leaderboard: {
    week: '**Clasificación** · esta semana, desde el lunes',
    'last-week': '**Clasificación** · la semana pasada',
    own: (player, place, points) =>
      `${player}, estás en el puesto ${place}, con ${counted(points, 'punto')}.`,
    unranked: 'No tienes puntos en esta clasificación.',
    'all-time': '**Clasificación** · desde siempre',
    empty: 'Todavía no hay puntos. Empieza con `/quiz play` o `/daily`.',
    rules: (unopposed) =>
      `Cuentan las partidas del canal y el reto del día, pero no las partidas individuales ni la práctica. Si nadie más responde, cuentan ${unopposed} aciertos al día.`,
  },
  stats: {
    heading: '**Tus estadísticas**',
    empty: 'Todavía no tienes respuestas. Empieza con `/practice` o `/quiz play`.',
    overall: 'Aciertos',
    accuracy: (kind, { right, answers }) =>
      `${kind}: ${right} de ${answers} (${Math.round((100 * right) / answers)}%)`,
    level: (bar, level) => `${bar} nivel ${level}`,
    streak: (streak, best) => `Racha de aciertos: ${streak} (récord: ${best})`,
    dailyStreak: (days) => `Racha del reto del día aquí: ${counted(days, 'día')}`,
  },
  forget: {
    question:
      '¿Quieres borrar tus respuestas, puntos, niveles, tareas y resultados del reto del día, en todos los servidores? No se puede deshacer.',
    confirm: 'Borrar mis datos',
    done: 'Listo. Se borraron tus respuestas, puntos, niveles, tareas y resultados del reto del día, en todos los servidores.',
  },
};

export const quizMistakes = {
  'solo-game-running': 'Ya tienes una partida individual en marcha. Termínala, o detenla con /quiz stop.',
  'channel-game-running':
    'Ya hay una partida en este canal. Únete, o juega por tu cuenta con /quiz play solo:true.',
  'method-needs-next-move': 'La opción method es para las preguntas de Siguiente paso. Quita mode o method.',
  'no-game': 'Aquí no hay ninguna partida en marcha. Empieza una con /quiz play.',
  'not-your-game': 'Solo puede detener esta partida quien la empezó o un moderador.',
  'server-set-aside':
    'Me quitaron de este servidor, así que no tiene clasificación. Sus puntos vuelven si me añaden de nuevo antes de una semana.',
  'leaderboard-needs-server': 'La clasificación es de un servidor. Aquí, prueba con /quiz stats.',
} satisfies Partial<Words['mistakes']>;
