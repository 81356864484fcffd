export const topics = {
  sum: 'Why is the sum 15?',
  centre: 'Why is 5 in the middle?',
  'new-from-old': 'New squares from old',
  tricks: 'Tricks for hard puzzles',
  siamese: 'Why the Siamese walk works',
};
