export const learning = {
  offer: '**What would you like to understand?**',
  orWatch: 'Or watch a square being built: `/explain n:5`',
  heading: (title: string, number: number, of: number) => `**${title}** ${number}/${of}`,
  ownExample: 'The same idea, in another example.',
  yourTurn: '**Your turn.** ',
  right: '✅ **Yes!** ',
  wrong: '❌ **Not quite.** ',
  buttons: {
    why: 'Why?',
    lessons: 'Lessons',
    back: 'Back',
    next: 'Next',
    again: 'Try again',
    nextLesson: 'Next lesson',
  },
};

export const learningMistakes = {
  'not-for-lessons': ({ name }: { name: string }) =>
    `A lesson has its own squares. Leave out ${name} to read it, or leave out topic to watch a square being built.`,
};
