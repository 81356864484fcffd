// A player who never does the work, but learns which looks tend to be right: a softmax over the options' features.
import { total } from './oracle.js';

const RATE = 0.15;

/**
 * Plays the questions in turn, and learns from each answer. Gives the points by which it beat chance in the second half.
 * `looksOf` gives each option of a question a list of features, which are any strings.
 */
export function edgeOver(questions, looksOf) {
  const weights = new Map();
  const weightOf = (feature) =>
    weights.get(feature) ?? weights.set(feature, { value: 0, moved: 1 }).get(feature);

  const edges = questions.map((question) => {
    const { options, answer } = question;
    const looks = looksOf(question).map((features) => features.map(weightOf));
    const scores = looks.map((look) => total(look.map(({ value }) => value)));
    const best = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - best));
    const allOdds = total(odds);

    const slopes = new Map();
    for (const [i, look] of looks.entries()) {
      const surprise = +(options[i] === answer) - odds[i] / allOdds;
      for (const weight of look) slopes.set(weight, (slopes.get(weight) ?? 0) + surprise);
    }
    // AdaGrad: a feature that is seldom seen still learns quickly.
    for (const [weight, slope] of slopes) {
      weight.moved += slope ** 2;
      weight.value += (RATE * slope) / Math.sqrt(weight.moved);
    }
    return +(options[scores.indexOf(best)] === answer) - +options.includes(answer) / options.length;
  });
  const scored = edges.slice(edges.length / 2);
  return (100 * total(scored)) / scored.length;
}
