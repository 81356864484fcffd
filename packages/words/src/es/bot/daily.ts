import type { Words } from '../../locale.js';
import { quote } from '../../notation.js';
import { counted, isOne, or } from '../phrases.js';

export const daily: Words['bot']['daily'] = {
  command: { description: 'Resuelve en privado el reto de hoy', options: {} },
  title: 'Reto del día',
  heading: (tier, date, n, difficulty) =>
    `**Reto del día** · ${date} · ${n}×${n}, ${tier === 'own' ? `nivel ${difficulty}` : 'el más fácil'}`,
  podium: '🏆 **Los mejores de la semana pasada**',
  task: (sum) => `Completa los huecos para que cada fila, columna y diagonal sume ${sum || 'lo mismo'}.`,
  picture: 'El reto del día.',
  worth: (points, missCost, earned) =>
    `Ahora vale ${counted(points, 'punto')}. ${earned > 0 ? `Hoy llevas ${earned}, y cuenta el mejor resultado.` : `Completarlo mal resta ${missCost}.`}`,
  solved: '🎉 **¡Resuelto!** Cada día hay otro.',
  solvedBy: (player) => `${player} lo resolvió.`,
  result: ({ points, hints, misses }, streak) =>
    `${counted(points, 'punto')} · ${counted(hints, 'pista')} · ${counted(misses, 'error', 'errores')} · racha de ${streak}`,
  buttons: {
    solve: 'Resolver en privado',
    own: 'Reto principal',
    easier: 'Reto más fácil',
    yesterday: 'Terminar el de ayer',
    share: 'Compartir',
    tryIt: 'Inténtalo tú',
  },
};

const paused = (reason: string) =>
  `La publicación está en pausa porque ${reason}. Reanúdala con \`/daily-schedule set\`.`;

export const schedule: Words['bot']['schedule'] = {
  commands: {
    description: 'Publica el reto del día en un canal',
    set: {
      description: 'Publícalo todos los días a una hora local',
      options: {
        time: 'Por ejemplo, 09:00 o 17:00',
        zone: 'Tu zona horaria, como Europe/Madrid o America/Lima',
        channel: 'Dónde publicarlo (aquí por defecto)',
      },
    },
    off: { description: 'Deja de publicarlo', options: {} },
    status: { description: 'Muestra dónde y cuándo se publica', options: {} },
  },
  posting: (channel, time, zone) =>
    `El reto del día se publica en ${channel} todos los días a ${/^0?1:/.test(time) ? 'la' : 'las'} ${time}, hora de ${zone}.`,
  next: (time, countdown) => `Próxima publicación: ${time} (${countdown}).`,
  failing: (tries) =>
    `**La publicación está fallando:** Discord rechazó ${isOne(tries) ? 'el último intento' : `los últimos ${tries} intentos`}. Sigo intentándolo.`,
  turnedOff: 'La publicación está desactivada. Los miembros pueden seguir jugando con `/daily`.',
  pauses: {
    'turned-off': 'La publicación está desactivada. Actívala con `/daily-schedule set`.',
    'channel-deleted': paused('se eliminó su canal'),
    'not-allowed': paused('ya no tengo permiso para escribir en su canal'),
    'thread-closed': paused('su hilo está bloqueado o cerrado'),
  },
};

export const dailyMistakes = {
  'puzzle-over': 'Ese reto ya terminó. Usa /daily para ver el de hoy.',
  'not-solved-yet': 'Primero resuelve el reto, con /daily.',
  'already-shared': 'Ya compartiste este resultado.',
  'daily-still-open':
    'Ese es el reto del día, así que no daré aquí la solución hasta que termine. Prueba el botón Pista de /daily.',
  'not-a-time': ({ text }) => `${quote(text)} no es una hora. Escríbela como 09:00, 17:30 o 5pm.`,
  'ambiguous-hour': ({ text, readings }) =>
    `${quote(text)} puede ser antes o después del mediodía. Escribe la hora como ${or([`${readings[0]} a. m.`, readings[1]])}.`,
  'not-a-zone': ({ text, offered }) =>
    `No conozco la zona horaria ${quote(text)}. ${offered.length > 0 ? `¿Querías decir ${or(offered)}?` : 'Elige una de la lista, como Europe/Madrid o America/Lima.'}`,
  'needs-server': 'Eso solo funciona en un servidor. Aquí, prueba con /daily o /practice.',
  'needs-manager':
    'Para esto necesitas el permiso Gestionar servidor. Cualquiera puede jugar con /daily o /practice.',
  'bot-not-added':
    'Solo puedo publicar en servidores a los que me hayan añadido. Añádeme e inténtalo de nuevo.',
  'thread-locked':
    'Este hilo está bloqueado, así que no podría publicar en él. Desbloquéalo, o elige un canal.',
  'cannot-post':
    'No puedo publicar en ese canal. Dame allí los permisos Ver canal y Enviar mensajes, e inténtalo de nuevo.',
} satisfies Partial<Words['mistakes']>;
