import { type ClassifierOptions, score, scoreClassifier } from "@evaltrap/scorer";
import { expect, test } from "vitest";
import { refusal, truthWith } from "../helpers.ts";

const TRUTH = "id,y\na,ham\nb,spam\nc,spam\n";
const scored = (predictions: string, options: Partial<ClassifierOptions> = {}, truth = TRUTH) =>
  scoreClassifier(predictions, truth, { label: "y", ...options });
const logit = (probability: number) => Math.log(probability / (1 - probability));

test.each<[string, Partial<ClassifierOptions>]>([
  [
    "id,prediction,probability_ham,probability_spam\na,ham,0.9,0.1\nb,spam,0.2,0.8\nc,ham,0.6,0.4",
    {},
  ],
  ["ID,Probability Spam,Probability Ham\nc,0.4,0.6\nb,0.8,0.2\na,0.1,0.9", {}],
  ["id,spam,ham\na,0.1,0.9\nb,0.8,0.2\nc,0.4,0.6", {}],
  ["id,probability_ham\na,0.9\nb,0.2\nc,0.6", {}],
  ["id,p.spam\na,0.1\nb,0.8\nc,0.4", { probabilityPrefix: "p." }],
  [
    "key,prediction\na,0.1\nb,0.8\nc,0.4",
    { predictionId: "key", probabilities: { spam: "prediction" } },
  ],
  ["row,prob_spam\n3,0.4\n1,0.1\n2,0.8", {}],
  ["guess,prob_spam\nHAM,0.1\nSPAM,0.8\nHAM,0.4", { byPosition: true, predictionColumn: "guess" }],
  [`id,logit_spam\na,${logit(0.1)}\nb,${logit(0.8)}\nc,${logit(0.4)}`, { logits: true }],
  [
    `id,logit_ham,logit_spam\na,900,${900 + logit(0.1)}\nb,0,${logit(0.8)}\nc,0,${logit(0.4)}`,
    { logits: true },
  ],
])("one model, however it is written: %j", async (predictions, options) => {
  const result = await scored(predictions, options);
  expect(result.confusion_matrix).toEqual([
    [1, 0],
    [1, 1],
  ]);
  expect(result.log_loss).toBeCloseTo(-Math.log(0.9 * 0.8 * 0.4) / 3, 10);
  expect(result.confident_mistakes).toMatchObject([{ label: "spam", prediction: "ham" }]);
  expect(result.warnings).toEqual([]);
});

test.each<[string, string, RegExp, Partial<ClassifierOptions>?]>([
  [
    "id,probability_0,probability_1\na,1,0\nb,0,1\nc,0,1",
    "unmatched-probabilities",
    /none for "ham", "spam"/,
  ],
  ["id,probability_1\na,0\nb,1\nc,1", "unmatched-probabilities", /for "1"/],
  ["id,probability_spam,probability_SPAM\na,0,0", "ambiguous-column", /both for the class "spam"/],
  ["id,probability\na,0.1\nb,0.8\nc,0.4", "missing-column", /no column "prediction"/],
  ["id,prediction\na,0.1\nb,0.8\nc,0.4", "unknown-class", /numbers such as 0\.1/],
  ["id,prediction\na,0\nb,1\nc,1", "unknown-class", /Spell the classes alike/],
  ["id,prediction\na,ham\nb,\nc,ham", "blank-value", /"b" \(line 3\)/],
  ["id,probability_spam\na,-2\nb,1\nc,1", "bad-value", /-2 for "a"/],
  ["id,prediction\na,ham\nb,ham", "missing-id", /"c"/],
  ["prediction\nham\nham\nham", "missing-column", /share no column/],
  ["prediction\nham\nham", "length-mismatch", /2 rows .* has 3/, { byPosition: true }],
  [
    "id,prediction\na,ham\nb,ham\nc,ham",
    "missing-column",
    /threshold needs probabilities/,
    { threshold: 0.5 },
  ],
  ["id,prediction\na,ham\nb,ham\nc,ham", "bad-option", /"eggs" is neither/, { positive: "eggs" }],
])("%j is refused", async (predictions, code, message, options) => {
  await expect(scored(predictions, options)).rejects.toMatchObject(refusal(code, message));
});

test("a column that may hold probabilities is never guessed at", async () => {
  const result = await scored("id,prediction,score\na,ham,0.1\nb,spam,0.8\nc,ham,0.4");
  expect(result).toMatchObject({ roc_auc: null, warnings: [{ code: "probabilities-not-read" }] });
});

test("a threshold and the positive class decide the predictions", async () => {
  const predictions = "id,prediction,probability_spam\na,ham,0.1\nb,spam,0.8\nc,ham,0.4";
  expect((await scored(predictions, { threshold: 0.4 })).accuracy).toBe(1);
  const ham = await scored(predictions, { threshold: 0.95, positive: "ham" });
  expect(ham).toMatchObject({
    positive_class: "ham",
    confusion_matrix: [
      [0, 1],
      [0, 2],
    ],
  });
});

test("class 10 is not class 2, and one that the model never saw has probability 0", async () => {
  const predictions = "id,probability_10,probability_2\na,0.9,0.1\nb,0.3,0.7\nc,0.5,0.5";
  const result = await scored(predictions, {}, "id,y\na,10.0\nb,2.0\nc,3.0");
  expect(result.classes.map((each) => [each.class, each.recall])).toEqual([
    ["2", 1],
    ["3", 0],
    ["10", 1],
  ]);
  expect(result.warnings.map(({ code }) => code)).toEqual([
    "class-without-probability",
    "zero-probability",
  ]);
});

test("rows without a label are left out, and TRUE is 1", async () => {
  const result = await scored("id,prediction\na,TRUE\nb,TRUE\nc,FALSE", {}, "id,y\na,1\nb,NA\nc,0");
  expect(result).toMatchObject({ rows: 2, accuracy: 1, warnings: [{ code: "unlabelled-rows" }] });
});

test("rows without a label belong to no cluster, and add no class", async () => {
  const predictions = "id,prediction,probability_spam\na,ham,0.1\nb,spam,0.8\nc,eggs,0.4";
  const clustered = (truth: string) => scored(predictions, { cluster: "ward" }, truth);
  for (const ward of ["3", ""]) {
    expect(await clustered(`id,y,ward\na,ham,1\nb,spam,2\nc,,${ward}`)).toMatchObject({
      positive_class: "spam",
      settings: { clusters: 2 },
    });
  }
  await expect(clustered("id,y,ward\na,ham,1\nb,spam,1\nc,,2")).rejects.toMatchObject({
    code: "one-cluster",
  });
});

test("a table that is both predictions and truth gives each warning once", async () => {
  const both = "id,y,prediction,note\na,ham,ham,x\nb,spam,spam,x\nc,spam,ham";
  expect((await scored(both, {}, both)).warnings).toMatchObject([{ code: "short-rows" }]);
});

test("a column that cannot be read is the reason why no slices were sought", async () => {
  const truth = "id,y,x,x\na,ham,1,2\nb,spam,3,4\nc,spam,5,6";
  expect(await scored("id,prediction\na,ham\nb,spam\nc,ham", {}, truth)).toMatchObject({
    slice_search: { reason: "a column of the truth could not be read" },
    warnings: [{ code: "unreadable-column" }],
  });
});

test("a key that the first row lacks is still a column", async () => {
  const truth = [{ id: "a" }, { id: "b", y: "spam" }, { id: "c", y: "ham" }];
  const result = await scoreClassifier("id,prediction\na,ham\nb,spam\nc,ham", truth, {
    label: "y",
  });
  expect(result).toMatchObject({ rows: 2, accuracy: 1 });
});

test.each(["p.xlsx", "p.csv.gz", "p.ndjson"])("the path %s is not taken for content", (path) =>
  expect(scored(path)).rejects.toMatchObject(refusal("not-a-table", /not its path/)),
);

test("test rows are found in the training table by value, whatever their ids and labels", async () => {
  const truth = "id,y,size,town\na,ham,1,Ayr\nb,spam,2,\nc,spam,1,Ely";
  const train = "town,size,y,id\nAyr,1.0,spam,x\n,2,spam,y\nEly,2,spam,c";
  const result = await scored("id,prediction\na,ham\nb,spam\nc,ham", { train }, truth);
  expect(result.training_overlap).toEqual({
    rows: 2,
    columns: ["size", "town"],
    accuracy_on_seen: 1,
    accuracy_on_unseen: 0,
  });
});

test("the benchmark's predictions may be logits, under any names", async () => {
  const options = { predictionId: "Id", predictionColumn: "Predicted", logits: true };
  const result = await score("Id,Predicted\n0,2.3\n1,-1.1", truthWith([1, -1]), options);
  expect(result.accuracy).toBe(1);
  expect(result.probabilities?.brier_score).toBeCloseTo((0.091123 ** 2 + 0.24974 ** 2) / 2, 5);
});
