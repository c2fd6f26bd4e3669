import { auditOutline, auditSection } from "@evaltrap/charts";
import { audit } from "@evaltrap/mbe";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";

test("the outline has the same cells and sentences as the page", async () => {
  const column = (step) => Array.from({ length: 40 }, (_, row) => (row * step) % 41);
  const ledger = {
    lr: column(3),
    gap: column(7),
    acc: column(7).map((gap, row) => gap + (row % 5)),
  };
  const options = { metrics: ["gap"], target: "acc", controls: ["lr"], bootstrap: 0 };
  const result = await audit(ledger, options);
  const [{ verdicts, details, findings }] = auditOutline(result).groups;
  const { document } = parseHTML(`<main>${auditSection(result).markup}</main>`);
  const texts = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.textContent);
  expect(verdicts.rows[0].slice(0, 2)).toEqual(["gap", "supported"]);
  expect(texts("td")).toEqual([...verdicts.rows, ...details[0].table.rows].flat());
  expect(texts("li")).toEqual([`gap: ${findings[0].text}`]);
});
