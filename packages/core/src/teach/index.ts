export { type Diagram, EMPTY, type Sketch, sketchesIn } from './diagram.js';
export type { Screen } from './lesson.js';
export { lessonOn } from './lessons.js';
