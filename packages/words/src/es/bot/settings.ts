import type { Words } from '../../locale.js';
import { and } from '../phrases.js';

export const settings: Words['bot']['settings'] = {
  command: {
    description: 'Muestra o cambia cómo funciono en este servidor',
    options: {
      answers: 'Qué reciben los miembros para su tarea: la solución, la solución tapada o solo pistas',
      teachers: 'Un rol que puede usar /class y /daily-schedule, y ver las soluciones',
      language: 'El idioma de las partidas y los mensajes para todo un canal',
      reset: 'Devuelve un ajuste a su valor inicial',
    },
  },
  saved: '✅ Guardado.',
  answers: {
    full: '**Respuestas:** completas. Los miembros ven las soluciones.',
    spoiler: '**Respuestas:** tapadas. La solución se ve al tocarla.',
    hints: '**Respuestas:** pistas. Solo gestores y profesores ven las soluciones, en privado.',
  },
  teachers: (role) =>
    `**Profesores:** ${role}. Permítele también \`/class\` y \`/daily-schedule\` en Ajustes del servidor → Integraciones.`,
  noTeachers: '**Profesores:** solo quienes tienen Gestionar servidor.',
  language: (name) => `**Idioma** compartido: ${name}.`,
  noLanguage: '**Idioma** compartido: el del servidor si es de comunidad, o el de quien empieza.',
  missing: (permissions) => `⚠️ **En este canal no puedo** ${and(permissions)}.`,
  permissions: {
    ViewChannel: 'Ver canal',
    SendMessages: 'Enviar mensajes',
    SendMessagesInThreads: 'Enviar mensajes en hilos',
    AttachFiles: 'Adjuntar archivos',
  },
  version: (number) => `Versión ${number}`,
};

export const settingsMistakes = {
  'needs-teacher':
    'Para esto necesitas el permiso Gestionar servidor o el rol de profesores. Cualquiera puede jugar con /daily o /practice.',
  'value-withheld': 'Aquí las pistas no dan el número. Calcúlalo y escríbelo, y te ayudo con el siguiente.',
  'everyone-a-teacher':
    'Los profesores ven las respuestas de todos, así que elige un rol que el alumnado no tenga. Para no tener ninguno, usa reset.',
  'set-and-reset': ({ name }) => `Cambia ${name} o restablécelo, pero no las dos cosas. No cambié nada.`,
} satisfies Partial<Words['mistakes']>;
