import type { Words } from '../../locale.js';
import { quote } from '../../notation.js';
import { counted } from '../phrases.js';
import { difficulties } from '../playing.js';
import { choices } from './choices.js';
import { files } from './files.js';

type Classroom = Words['bot']['classroom'];

const statuses = {
  finished: 'terminó',
  late: 'terminó tarde',
  started: 'sin terminar',
  absent: 'sin empezar',
};

export const classroom: Classroom = {
  commands: {
    description: 'Pon tareas y mira cómo va tu clase',
    assign: {
      description: 'Pon una tarea, de una habilidad o con tus propios cuadrados. Antes la ves tú',
      options: {
        skill: 'Qué se practica',
        level: 'Fácil por defecto',
        questions: 'Cuántas (10 por defecto)',
        due: 'La entrega, como viernes 17:00, 12 de marzo o 3 días (una semana por defecto)',
        zone: 'La zona horaria de la entrega (por defecto, la del reto del día)',
        title: 'Cómo se llama',
        same: 'Las mismas preguntas para todos',
        square: 'Tu propio cuadrado, como 8 _ 6 / _ 5 _ / 4 _ _. Si hay varios, pon "luego" entre ellos',
        file: 'Tus propios cuadrados, en un archivo de texto o una imagen',
      },
    },
    report: { description: 'Quién terminó, quién necesita ayuda y los errores más comunes', options: {} },
    roster: {
      description: 'Mira quién está en la clase, invita a estudiantes o quita a alguien',
      options: {},
    },
  },
  heading: (title, about) => `**Tarea${title ? `: ${title}` : ''}** · ${about}`,
  about: ({ skill, difficulty, questions, hasSquares }) =>
    hasSquares
      ? counted(questions, 'cuadrado')
      : `${choices[skill]} · ${difficulties[difficulty]} · ${counted(questions, 'pregunta')}`,
  closed: 'Cerrada. Con Ampliar se abre de nuevo.',
  preview: {
    beforeSquare: (conditions) => `${conditions}:`,
    heading: '**Solo tú ves esta vista previa.** No hay tarea hasta que la publiques.',
    inZone: (date, time, zone) => `Es decir, ${date} a las ${time} en ${zone}.`,
    same: 'Todos reciben las mismas preguntas:',
    own: 'Cada estudiante recibe sus propias preguntas, como esta:',
    answer: (answer) => `Respuesta: ${answer}`,
    assumed: (last) =>
      `No dice qué números usar, así que habrá que usar del 1 al ${last}. Para permitir otros, escribe "usa cualquier número".`,
    unseen: (text) =>
      `No he entendido ${quote(text, 200)}. Los estudiantes no verán esas palabras, y no cuentan para la nota.`,
    warned: (numbers) => `⚠️ Hay avisos en: ${numbers.join(', ')}.`,
    allInFile: 'En el archivo están todas las preguntas, con sus respuestas.',
    post: 'Publicar',
  },
  extendForm: { title: 'Ampliar el plazo', label: '¿Cuándo es ahora la entrega?', example: 'viernes 17:00' },
  withdrawing: {
    question: '¿Retirarla? Se borra todo el trabajo hecho en ella, y no se puede deshacer.',
    confirm: 'Sí, retirarla',
    done: 'Tarea retirada. Puedes borrar su mensaje.',
  },
  roster: {
    heading: (pupils) => `**Tu clase** · ${counted(pupils, 'estudiante')}`,
    removed: (name) => `${name} ya no está en la clase.`,
    howToJoin: 'Se entra en la clase al empezar una tarea, o con una invitación.',
    remove: 'Quitar a alguien',
    invite: 'Publicar invitación',
    page: (page, pages) => `Página ${page} de ${pages}`,
    invitation:
      '**Únete a la clase**, para que los profesores de este servidor vean si has hecho tus tareas.',
    join: 'Unirme',
    joined: 'Ya estás en la clase.',
  },
  dueAt: (time, countdown) => `Entrega: ${time} (${countdown})`,
  teachersSee:
    'Trabajas en privado, y puedes parar y seguir después. Los profesores de este servidor ven tus respuestas.',
  start: 'Empezar o seguir',
  readInUtc: 'Leí la hora de entrega en UTC. Si no es correcta, vuelve a poner la tarea con la opción zone.',
  statuses,
  report: {
    allWork: (days) => `Todo el trabajo hecho aquí en los últimos ${days} días`,
    choose: 'Elige un informe',
    choice: (name, due) => `${name} · entrega: ${due}`,
    extend: 'Ampliar',
    close: 'Cerrar',
    withdraw: 'Retirar',
    nobodyStarted: 'Nadie la ha empezado todavía.',
    noWork: 'Nadie ha respondido nada todavía. Pon una tarea con `/class assign`.',
    finished: (finished, pupils, late) =>
      `Terminado: ${finished} de ${counted(pupils, 'estudiante')}${late > 0 ? `, ${late} con retraso` : ''}`,
    notStarted: (count, names) => `**Sin empezar (${count}):** ${names.join(', ')}`,
    cut: (answers) => `Solo se cuentan las últimas ${answers} respuestas.`,
    overall: 'Aciertos',
    slips: '**Errores más comunes**',
    slip: (name, count) => `${name}: ${counted(count, 'vez', 'veces')}`,
    skills: '**Habilidades**',
    pupils: '**Estudiantes**, de menor a mayor resultado',
    pupil: (who, { right, outOf, helped, status }) =>
      `${who}: ${counted(right, 'acierto')} de ${outOf}${helped > 0 ? `, ${helped} más con ayuda` : ''}${status && status !== 'finished' ? `, ${statuses[status]}` : ''}`,
    more: (pupils) => `Hay ${pupils} más en ${files.pupils}.csv.`,
  },
  chart: {
    bySkill: 'Aciertos, por habilidad',
    byPupil: 'Estudiantes, por resultado',
    percent: (share) => `${Math.round(100 * share)}%`,
    band: (least, most) => `${least} a ${most}%`,
    spoken: (groups) =>
      groups
        .map(
          ({ title, bars }) =>
            `${title}: ${bars.map(({ label, value }) => `${label}, ${value}`).join('; ')}.`,
        )
        .join(' '),
  },
  pupilColumns: [
    'Nombre',
    'Discord',
    'Estado',
    'Respuestas',
    'Aciertos',
    '% de aciertos',
    'Segundos por respuesta',
    'Error más común',
  ],
  skillColumn: (skill) => `${skill} %`,
  answerColumns: [
    'Nombre',
    'Discord',
    'Hora (UTC)',
    'Habilidad',
    'Acierto',
    'Nivel',
    'Respuesta',
    'Error',
    'Segundos',
  ],
  questionColumns: ['Pregunta', 'Respuesta correcta'],
  helpColumn: 'Bien con ayuda',
  gradebookColumns: ['Promedio %', 'Con retraso', 'Sin terminar', 'Sin empezar'],
  unknown: 'desconocido',
};

export const classroomMistakes = {
  'no-homework': 'Esa tarea ya no está. Pregunta a tu profe, o prueba con /practice.',
  'homework-gone': 'Esa tarea se retiró, o su vista previa tiene más de una semana.',
  'homework-closed': 'Esa tarea está cerrada. Habla con tu profe si necesitas más tiempo.',
  'homework-still-open': 'Eso está en tu tarea, así que aquí no puedo ayudarte. Abre la tarea y usa Pista.',
  'not-later': 'Esa fecha no es posterior a la de entrega. Para terminarla antes, usa Cerrar.',
  'already-posted': 'Esa tarea ya está publicada.',
  'draft-overdue': 'Su fecha de entrega ya pasó. Vuelve a ponerla con otra posterior.',
  'skill-or-squares':
    'Elige skill, o da tu propio square o file. Las opciones level y questions solo van con skill.',
  'homework-title-too-long': ({ most }) => `El título puede tener hasta ${most} caracteres.`,
  'not-a-due-time': ({ text }) =>
    `No entiendo cuándo es ${quote(text)}. Escríbelo como viernes 17:00, 12 de marzo 17:00, mañana o 3 días.`,
  'due-out-of-range': ({ text }) =>
    `${quote(text)} ya pasó, o falta más de un año. Indica una fecha dentro de los próximos doce meses.`,
} satisfies Partial<Words['mistakes']>;
