import { distance } from 'fastest-levenshtein';
import { problemsWith, SETTING_NAMES } from '../config.js';
import { type Finding, failed, passed } from './finding.js';

const MOST_TYPOS = 2;

export function checkSettings(env: Record<string, string>): Finding[] {
  const problems = [...misspellings(env), ...problemsWith(env)];
  if (problems.length > 0) return problems.map((problem) => failed('Settings', problem));
  return [passed('Settings', SETTING_NAMES.filter((name) => env[name]).join(', '))];
}

/** The bot would take the default for these without a word. */
function misspellings(env: Record<string, string>): string[] {
  const strangers = Object.keys(env).filter((name) => !SETTING_NAMES.includes(name));
  return SETTING_NAMES.filter((name) => !env[name]).flatMap((name) =>
    strangers
      .filter((stranger) => distance(stranger.toUpperCase(), name) <= MOST_TYPOS)
      .map((stranger) => `${stranger} is not a setting. Rename it to ${name}.`),
  );
}
