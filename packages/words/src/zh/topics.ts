import type { Words } from '../locale.js';

export const topics: Words['topics'] = {
  sum: '幻和为什么是15？',
  centre: '5为什么在中间？',
  'new-from-old': '由旧幻方变出新幻方',
  tricks: '解难题的窍门',
  siamese: '罗伯法为什么行得通？',
};
