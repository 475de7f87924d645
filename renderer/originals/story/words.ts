export const STORY_WORDS = [
  {
    title: 'The drive home',
    text: 'It all began in a car. A five-year-old girl was being driven home from a mini-golf party, and on the way her parent had an idea: mini golf on the computer!',
  },
];
