import type { Words } from '../../locale.js';
import { isOne, or } from '../phrases.js';

export const troubles: Words['bot']['troubles'] = {
  bug: 'Lo siento, tuve un problema. Inténtalo de nuevo.',
  restarting: 'Me estoy reiniciando. Inténtalo de nuevo en un momento.',
  'own-job-running': 'Sigo con lo último que pediste. Espera a que termine e inténtalo de nuevo.',
  'queue-full': 'Estoy con otros trabajos grandes. Espera un minuto e inténtalo de nuevo.',
  'form-late': 'Tardé demasiado en abrir el formulario. Toca otra vez.',
  'job-overran':
    'Lo siento, tardaba demasiado y lo detuve. Inténtalo de nuevo, quizá con un cuadrado más pequeño.',
  'job-crashed': 'Lo siento, ese trabajo falló. Inténtalo de nuevo, quizá con un cuadrado más pequeño.',
  'database-down':
    'Los juegos no están disponibles: mi base de datos no responde. Inténtalo de nuevo en un rato. /magic sigue funcionando.',
};

const limitIs = ({ perFile, perMessage }: Parameters<Words['bot']['uploads']['tooLarge']>[1]) =>
  `aquí el límite de subida es de ${perFile} por archivo${perMessage ? ` y ${perMessage} por mensaje` : ''}`;

export const uploads: Words['bot']['uploads'] = {
  notAllowed: 'Aquí no puedo enviar archivos (me falta el permiso Adjuntar archivos).',
  refused: 'Discord no aceptó archivos aquí en este momento.',
  outOfTime: (files) =>
    `Me faltó tiempo para ${isOne(files) ? 'el último archivo' : `los últimos ${files} archivos`}. Pide menos a la vez.`,
  sized: (name, size) => `${name} (${size})`,
  listed: (names) => names.join(', '),
  compressed: (names, limit) => `Comprimí ${names}: ${limitIs(limit)}.`,
  tooLarge: (names, limit) => `No puedo adjuntar ${names} por su tamaño: ${limitIs(limit)}.`,
};

export const altText: Words['bot']['altText'] = {
  withRows: (summary, rows) => `${summary} Filas: ${rows.join('; ')}`,
  blank: 'hueco',
};

export const editDraft = 'Editar';

export const privateOption = 'Solo tú ves la respuesta';

export const generalMistakes = {
  'stale-button': 'Ese botón ya no sirve. Vuelve a usar el comando para tener uno nuevo.',
  'unknown-command': 'Ya no tengo ese comando. Mira en /help los que tengo.',
  'option-missing': ({ name }) => `Indica también la opción ${name}.`,
  'option-not-offered': ({ name, values }) => `En ${name}, elige ${or(values)}.`,
  'option-out-of-range': ({ name, min, max }) => `En ${name}, elige un número de ${min} a ${max}.`,
  'foreign-file': 'Ese archivo no está en Discord. Adjúntalo al comando, o pega los números.',
  'download-failed': 'No pude descargar ese archivo. Adjúntalo otra vez, o pega los números.',
} satisfies Partial<Words['mistakes']>;
