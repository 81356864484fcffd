export type { ScannedSquare } from './question.js';
export { scanPicture } from './scan.js';
