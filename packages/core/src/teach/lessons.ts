import type { Topic } from '../topic.js';
import { centreLesson } from './centre.js';
import type { TopicLesson } from './lesson.js';
import { newFromOldLesson } from './new-from-old.js';
import { siameseLesson } from './siamese.js';
import { sumLesson } from './sum.js';
import { tricksLesson } from './tricks.js';

const LESSONS: Record<Topic, () => TopicLesson> = {
  sum: sumLesson,
  centre: centreLesson,
  'new-from-old': newFromOldLesson,
  tricks: tricksLesson,
  siamese: siameseLesson,
};

export const lessonOn = (topic: Topic): TopicLesson => LESSONS[topic]();
