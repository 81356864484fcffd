/** What the short lessons teach, in the order in which they build on each other. */
export const TOPICS = ['sum', 'centre', 'new-from-old', 'tricks', 'siamese'] as const;

export type Topic = (typeof TOPICS)[number];
