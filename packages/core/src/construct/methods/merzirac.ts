import { siameseWalk, walkMethod } from '../walking.js';

export const merzirac = walkMethod('merzirac', siameseWalk);
