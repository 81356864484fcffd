import { CUBE_ORDERS } from '@magic-square/core/construct';
import { CUBE_FORMATS } from '@magic-square/core/text';
import { CustomId } from '../../discord/custom-id.js';
import { choiceField, required, type Values, wholeField, withDefault } from '../../discord/fields.js';
import { SQUARE_FIELDS } from '../square-choice.js';

export const CUBE_FIELDS = {
  n: required(wholeField(CUBE_ORDERS.min, CUBE_ORDERS.max)),
  format: withDefault(choiceField(['auto', 'image', ...CUBE_FORMATS]), 'auto'),
  theme: SQUARE_FIELDS.theme,
};

export type CubeState = Values<typeof CUBE_FIELDS>;

export const showId = new CustomId('cube:1:show', CUBE_FIELDS);
