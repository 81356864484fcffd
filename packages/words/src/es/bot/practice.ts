import type { Words } from '../../locale.js';
import { arrows } from '../../notation.js';
import { called, capital, going, methodName } from '../phrases.js';

export const practice: Words['bot']['practice'] = {
  command: {
    description: 'Practica por tu cuenta, sin reloj. Las preguntas se adaptan a tu nivel',
    options: { skill: 'Qué practicar (por defecto, de todo un poco)' },
  },
  heading: (skill, level) => `**${skill}**${level ? ` · nivel ${level}` : ''}`,
  homeworkHeading: (number, of, skill) => `**Tarea: ${number} de ${of}** · ${skill}`,
  teachersSee:
    'Los profesores de este servidor pueden ver lo que respondes aquí, pero no lo que respondes en otros sitios.',
  next: 'Siguiente',
  skip: 'Saltar',
  back: 'Volver',
  right: (inARow) => `✅ **¡Correcto!**${inARow >= 3 ? ` Llevas ${inARow} seguidas.` : ''}`,
  wrong: (response, tip) => `❌ Respondiste **${response}**. ${tip}`,
  helpCounts:
    'Con un tablero lleno erróneo, o una pista más allá de dónde mirar, contará como «bien con ayuda».',
  doneWithSlip: (tip) => `**¡Listo! Cuenta como bien con ayuda.** Para la próxima: ${tip}`,
  skippedUnseen: 'Te la saltaste.',
  skipped: 'Te la saltaste. Así termina.',
  finished: (right, of, helped) =>
    `🎉 **Tarea terminada.** Acertaste ${right} de ${of}${helped > 0 ? `, y ${helped} más con ayuda` : ''}.`,

  chooseWalk: 'Elige un recorrido. Luego elige la casilla donde va cada número.',
  walkChoice: (method, n) => `${capital(methodName(method))} ${n}×${n}`,
  rule: (method, isTurned, { step, breakMove }) =>
    `${called('Recorrido', methodName(method))}${isTurned ? ', girado' : ''}: ve **${going(step)}**. Si esa casilla está ocupada, en vez de eso ve **${going(breakMove)}**. Si te sales por un borde, entra por el lado opuesto.`,
  place: (value) => `¿Dónde va el **${value}**?`,
  reminder: ({ step, breakMove }) => `${arrows(step)} · si está ocupada: ${arrows(breakMove)}`,
  built: (n) => `Cada línea suma ${(n * (n * n + 1)) / 2}.`,
};
