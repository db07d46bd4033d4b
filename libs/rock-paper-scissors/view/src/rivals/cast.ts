import {
  lessonOf,
  type Match,
  type MatchSetup,
  type QuirkId,
  type RivalId,
} from '@parlour/rock-paper-scissors/model';

/** Each rival's name and face, and the boast that hints at their habit. */
export const CAST: Readonly<Record<RivalId, { name: string; picture: string; boast: string }>> = {
  bear: { name: $localize`Bruno`, picture: 'rivals/bear', boast: $localize`I know what I like.` },
  hamster: {
    name: $localize`Hattie`,
    picture: 'rivals/hamster',
    boast: $localize`Round and round I go!`,
  },
  parrot: {
    name: $localize`Polly`,
    picture: 'rivals/parrot',
    boast: $localize`After you! After you!`,
  },
  lion: { name: $localize`Rex`, picture: 'rivals/lion', boast: $localize`I only keep winners.` },
  raccoon: {
    name: $localize`Bandit`,
    picture: 'rivals/raccoon',
    boast: $localize`You won't catch me with that twice.`,
  },
  robot: {
    name: $localize`Cog`,
    picture: 'rivals/robot',
    boast: $localize`I learn your habits as we play.`,
  },
  mystery: {
    name: $localize`Mystery`,
    picture: 'rivals/mystery',
    boast: $localize`I have a new habit every time.`,
  },
};

const QUIRK_WORDS: Readonly<Record<QuirkId, (name: string) => string>> = {
  rock: (name) => $localize`${name}:name: likes Rock.`,
  paper: (name) => $localize`${name}:name: likes Paper.`,
  scissors: (name) => $localize`${name}:name: likes Scissors.`,
  round: (name) => $localize`${name}:name: goes round: Rock, Paper, Scissors.`,
  back: (name) => $localize`${name}:name: goes backwards: Scissors, Paper, Rock.`,
  copy: (name) => $localize`${name}:name: copies your last throw.`,
  stick: (name) => $localize`${name}:name: repeats a throw that won, and changes any other.`,
  counter: (name) => $localize`${name}:name: throws what would have beaten your last throw.`,
  learn: (name) =>
    $localize`${name}:name: guesses your next throw from your habits, and throws what beats it.`,
};

const THEORY_WORDS = {
  rock: $localize`I think you like Rock.`,
  paper: $localize`I think you like Paper.`,
  scissors: $localize`I think you like Scissors.`,
  repeat: $localize`I think you repeat your last throw.`,
  round: $localize`I think you go Rock, Paper, Scissors.`,
  back: $localize`I think you go Scissors, Paper, Rock.`,
  copy: $localize`I think you copy my last throw.`,
  counter: $localize`I think you try to beat my last throw.`,
};

/** The name on the other side of the scoreboard. */
export function opponentOf({ rival }: MatchSetup): string {
  return rival ? CAST[rival].name : $localize`Computer`;
}

/** The same, as the subject of a sentence. */
export function theOpponentOf({ rival }: MatchSetup): string {
  return rival ? CAST[rival].name : $localize`The computer`;
}

/** Gives a rival's habit away. */
export function describeQuirk(setup: MatchSetup): string {
  return setup.quirk ? QUIRK_WORDS[setup.quirk](opponentOf(setup)) : '';
}

/** What a rival says before the next throw: at first their boast, and then only the learner speaks. */
export function speechOf({ setup: { rival, quirk }, showdowns }: Match): string | null {
  const lesson = quirk === 'learn' ? lessonOf(showdowns) : null;
  if (lesson) return THEORY_WORDS[lesson.theory];
  return rival && showdowns.length === 0 ? CAST[rival].boast : null;
}
