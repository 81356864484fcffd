// Kept apart from the rest, so that asking whether a file is a picture loads no decoder and no model.
import { imageDimensionsFromData } from 'image-dimensions';

/** Its type and size. Nothing if the bytes do not start as a picture's do. */
export const headerOf = (bytes: Uint8Array) => imageDimensionsFromData(bytes);

export const isPicture = (bytes: Uint8Array) => headerOf(bytes) !== undefined;
