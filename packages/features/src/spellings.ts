/** The groups of names that differ only in case, spaces or punctuation. */
export function lookAlikes(names: readonly string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const name of names) {
    // A sign, and a mark between digits, carry meaning: A+ is not A-, and 1.5 is not 15.
    const key = name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/(?<=\p{L})-(?=[\p{L}\d])|(?<!\d)[\s_.,;:!?'’"()/]+|[\s_.,;:!?'’"()/]+(?!\d)/gu, "");
    if (key !== "") groups.set(key, [...(groups.get(key) ?? []), name]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}
