import { integerOption, listOption, numberOption } from "@evaltrap/terminal";
import { expect, test } from "vitest";

test.each(["", " ", "abc", "NaN", "Infinity", "1.01", "-1"])("%j is no share", (text) => {
  expect(() => numberOption({ min: 0, max: 1 })(text)).toThrow("at least 0, at most 1");
});

test("flags parse whole numbers and lists", () => {
  expect(integerOption()("1e3")).toBe(1000);
  expect(() => integerOption()("1.5")).toThrow("whole number");
  expect(listOption("b, c,", ["a"])).toEqual(["a", "b", "c"]);
});
