import type { Verdict } from "../prompts/wordings.ts";

/** A verdict found in a reply. */
export interface Finding {
  verdict: Verdict;
  /** Where the word that says it starts. Absent if the word alone means the opposite. */
  offset?: number;
}

interface Statement extends Finding {
  /** An answer is given as one. A conclusion follows a word such as "so". A claim does neither. */
  kind: "answer" | "conclusion" | "claim";
}

const WORD = /\b(?:stable|unstable|collaps(?:e[sd]?|ing))\b/g;
const NEGATION =
  /(?:\bnot|\bnever|\bcannot|n['’]t|\bno|\bnon-)\s*(?:(?:be|remain|stay|going to|a|longer)\s+)*$/;
const LABEL =
  "(?:answer|verdict|conclusion|decision|prediction|classification|result|label|outcome|status)";
const LABELLED = new RegExp(
  `\\b${LABEL}(?:\\s+(?:is|would be|will be)\\s*:?|\\s*[:=–—-])\\s*$|\\bboxed\\s*(?:text\\s*)?$`,
);
const JSON_VALUE = new RegExp(
  `"(?:final[_ ]?)?${LABEL}"\\s*:\\s*"([^"]*)"|"(?:is_)?(stable|collapses?)"\\s*:\\s*(true|false)`,
  "g",
);
const PREDICATE =
  /\b(?:is|are|be|remains?|stays?|will|would|does|it['’]s|therefore|thus|hence|so|as)\s+(?:(?:\w+ly|therefore|thus|indeed|still|going to|considered|an?)\s+)*$|\b(?:it|system|design)\s+$/;
const CONCLUDING = /\b(?:so|therefore|thus|hence|actually|conclu\w+|means|overall)\b/;
const HEDGE =
  /\?|\b(?:if|whether|unless|either|neither|might|may|could|maybe|perhaps|suppose|assum\w+|says?|claims?|sure|certain|unclear|(?:cannot|can['’]t|unable to|not possible to|not|n['’]t) (?:say|tell|determine|know|confirm|decide|think|believe))\b/;
const CHOICE =
  /(?:stable|collapse)\s*(?:\bor\b|\/|\|)\s*(?:will\s+)?(?:not|stable|unstable|collapse)/;

/**
 * The final answer in a reply whose thinking is blanked out, or undefined if there is none or it is
 * in doubt. A wrong reading would pass for the model's mistake, so doubt is never settled by a guess.
 */
export function findVerdict(reply: string): Finding | undefined {
  // Each step keeps the length of the text, so that offsets hold in the reply itself.
  const text = reply.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const inJson = [...text.matchAll(JSON_VALUE)].at(-1);
  if (inJson) return readJsonValue(inJson);
  const plain = text.replace(/<\/?answer>|[*_`"“”#$\\{}[\]()>]|\B'|'\B/g, blank);
  // A label's colon may end its line, with the answer on the next.
  const sentences = plain
    .replace(/:\s+/g, (gap) => `:${blank(gap.slice(1))}`)
    .matchAll(/(?:[^.!?\n]|\.(?=\d))+\??/g);
  const statements = [...sentences].flatMap(
    (sentence) => readSentence(sentence[0], sentence.index) ?? [],
  );
  return settle(statements);
}

export function blank(text: string): string {
  return " ".repeat(text.length);
}

function readJsonValue({
  0: whole,
  1: value,
  2: key,
  3: flag,
  index,
}: RegExpExecArray): Finding | undefined {
  if (value !== undefined) return readSentence(value, index + whole.length - 1 - value.length);
  return { verdict: (key === "stable") === (flag === "true") ? "stable" : "collapse" };
}

function readSentence(sentence: string, start: number): Statement | undefined {
  if (CHOICE.test(sentence)) return undefined;
  const statements = [...sentence.matchAll(WORD)].flatMap(({ 0: word, index }): Statement[] => {
    // What makes a word an answer stands close before it, and a bound keeps the search linear.
    const before = sentence.slice(Math.max(0, index - 300), index);
    const negation = NEGATION.exec(before);
    const lead = before.slice(0, negation?.index).replace(/\b(?:is|does|wo|will)$/, "is ");
    const kind = kindOf(lead, sentence.slice(index + word.length, index + 300));
    if (!kind) return [];
    const verdict = (word === "stable") === !negation ? "stable" : "collapse";
    return [{ kind, verdict, offset: negation ? undefined : start + index }];
  });
  return settle(statements);
}

function kindOf(lead: string, rest: string): Statement["kind"] | undefined {
  if (HEDGE.test(lead) || /^\s*(?:\?|,?\s*(?:only\s+)?(?:if|when|unless)\b)/.test(rest))
    return undefined;
  if (LABELLED.test(lead)) return "answer";
  if (
    /(?:^\P{L}*|[:=→]\s*)$/u.test(lead) &&
    /^\s*(?:$|[^\p{L}\s]|because|since|as\b)/u.test(rest)
  ) {
    return /\p{L}/u.test(lead) ? "conclusion" : "answer";
  }
  if (!PREDICATE.test(lead)) return undefined;
  return CONCLUDING.test(lead) ? "conclusion" : "claim";
}

/**
 * The last answer, unless a later conclusion contradicts it; else the last conclusion, unless a
 * later claim contradicts it; else the claims, if they all agree.
 */
function settle(statements: readonly Statement[]): Statement | undefined {
  const lastOf = (kind: Statement["kind"]): number =>
    statements.findLastIndex((each) => each.kind === kind);
  const at = [lastOf("answer"), lastOf("conclusion"), 0].find((index) => index >= 0) ?? 0;
  const chosen = statements.at(at);
  const objections = statements
    .slice(at + 1)
    .filter(
      ({ kind, verdict }) =>
        verdict !== chosen?.verdict && (chosen?.kind !== "answer" || kind === "conclusion"),
    );
  return objections.length === 0 ? chosen : undefined;
}
