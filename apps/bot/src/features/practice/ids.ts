import { BUILD_CHOICES, type Sitting } from '@magic-square/core/play';
import { CustomId } from '../../discord/custom-id.js';
import { required, wholeField } from '../../discord/fields.js';
import { BOARD_KEY, type BoardKey, cellField, countField } from '../board/ids.js';

const key = BOARD_KEY;

/** Names one exercise for ever: by its course, its sitting and its number. */
export const keyOf = (courseId: string, { id, number }: Sitting): BoardKey => ({
  of: id ? `${courseId}.${id}` : courseId,
  number,
});

export const courseIdOf = ({ of }: BoardKey) => of.replace(/\..*/, '');

export const pickId = new CustomId('practice:1:pick', { ...key, option: countField });
export const typeId = new CustomId('practice:1:type', key);
export const typedId = new CustomId('practice:1:typed', key);
export const chooseId = new CustomId('practice:1:choose', {
  ...key,
  choice: required(wholeField(0, BUILD_CHOICES.length - 1)),
});
export const tapId = new CustomId('practice:1:tap', { ...key, value: countField, cell: cellField });
export const skipId = new CustomId('practice:1:skip', key);
export const backId = new CustomId('practice:1:back', key);
export const nextId = new CustomId('practice:1:next', key);
