// The tutor's view of the player's own work: a chain, and the whole game.

import { type Candidate, type ChainCheck, Game, type SavedGame, type Turn, type Tutor } from "sudoku-tutor";
import { type About, advising } from "./common";
import { type Advice, line, reasonSlides, type Slide, stepSlide, words } from "./slides";
import { CELLS } from "./view";

const VERDICTS: Record<ChainCheck["verdict"], string> = {
  proves: "Your chain works",
  "removes-nothing": "Your chain removes nothing",
  "claims-too-much": "Your chain shows less than that",
  broken: "Your chain breaks",
  unfinished: "Your chain",
};

/** The game with what a chain proves, unless the player has none of the marks that it crosses out. */
function played(saved: SavedGame, { placements, eliminations }: ChainCheck): SavedGame | undefined {
  const game = new Game(saved);
  const { marks } = game.picture();
  const written = eliminations.filter(({ cell, digit }) => marks[CELLS.indexOf(cell)]?.includes(String(digit)));
  for (const mark of written) game.edit({ kind: "mark", ...mark });
  for (const placed of placements) game.edit({ kind: "write", ...placed });
  return written.length + placements.length > 0 ? game.toJSON() : undefined;
}

function chain(tutor: Tutor, game: SavedGame, links: string | Candidate[]): Advice {
  const check = tutor.checkChain(game, links);
  const slides = reasonSlides(words(VERDICTS[check.verdict], check.paragraphs, check.picture), check.steps);
  if (check.eureka && check.steps.length === 0) slides[0]?.lines.push(line("aside", check.eureka));
  return { slides, after: played(game, check), next: check.next_marks, candidates: check.picture.marks };
}

function review(tutor: Tutor, start: SavedGame, turns: Turn[]): Advice {
  const { heading, summary, heading_of_moves, moves, moments, recommendation } = tutor.review(start, turns);
  const revisited = moments.flatMap(({ heading, paragraphs, picture, steps }): Slide[] => [
    words(heading, paragraphs, picture),
    ...steps.map((step) => stepSlide(step.name, step)),
  ]);
  const listed = moves.map(({ number, label, text }) => `${number}. ${label} · ${text}`);
  const { technique, study, reason, puzzle } = recommendation;
  const title = `Puzzle for ${tutor.lesson(technique).name}`;
  return {
    slides: [
      words(heading, summary),
      ...revisited,
      ...(listed.length > 0 ? [words(heading_of_moves, listed)] : []),
      words(recommendation.heading, [reason]),
    ],
    study: { technique, by: study, puzzle: puzzle ? new Game({ givens: puzzle, title }).toJSON() : undefined },
  };
}

export const ownWork = (tutor: Tutor) => ({
  chain: advising((asked: About & { chain: string | Candidate[] }) => chain(tutor, asked.game, asked.chain)),
  review: advising(({ start, turns }: { start: SavedGame; turns: Turn[] }) => review(tutor, start, turns)),
});
