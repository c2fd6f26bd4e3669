import { prepareTable } from "@evaltrap/features";
import { tableOf } from "@evaltrap/table";
import { expect, test } from "vitest";
import { SETTINGS } from "./support.ts";

const UNSPLIT = { ...SETTINGS, validation_share: 0 };
const MODEL = { features: 2, inputShape: [2], tokenIds: [null, { least: 0, most: 9 }] };
const prepare = (item_id) =>
  prepareTable(tableOf({ size: [1, 1, 3, 3], item_id, y: [0, 1, 0, 1] }), UNSPLIT, MODEL);

test("token ids stay as they are, even if they look like row ids, and the rest is scaled", async () => {
  const { training } = await prepare([7, 0, 9, 2]);
  expect(Array.from(training.features)).toEqual([-1, 7, -1, 0, 1, 9, 1, 2]);
});

test.each([
  [[7, 0, 9, 2.5], "holds 2.5"],
  [[7, 0, 9, -1], "holds -1"],
  [[7, 0, 9, 10], "holds 10"],
  [[7, 0, 9, null], "has no value"],
  [["7", "0", "9", "cat"], 'holds "cat"'],
  [["the", "cat", "the", "cat"], "holds text"],
])("%j is refused", async (ids, fault) => {
  await expect(prepare(ids)).rejects.toMatchObject({
    code: "bad-token-id",
    message: expect.stringContaining(`column "item_id" ${fault}`),
  });
});
