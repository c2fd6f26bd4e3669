import Slugger from "github-slugger";
import MarkdownIt from "markdown-it";

export interface Example {
  language: "sh" | "js";
  code: string;
  /** The line of its opening fence. */
  line: number;
  exitCode: number;
  /** The `text` block that follows it at once. With `varies`, its numbers depend on the machine. */
  output?: { text: string; varies: boolean };
}

const parser = new MarkdownIt({ html: true });

/** The `sh` and `js` blocks, but for those marked `no-run`. `exit=1` gives the expected code. */
export function examplesIn(markdown: string): Example[] {
  return parser.parse(markdown, {}).flatMap(({ type, info, content, map }, at, tokens) => {
    const [language, mark] = info.split(" ");
    if (type !== "fence" || mark === "no-run") return [];
    const line = (map?.[0] ?? 0) + 1;
    if (/^(bash|shell|console|javascript)$/.test(language)) {
      throw new Error(`The ${language} block on line ${line} would never run. Use sh or js.`);
    }
    if (language !== "sh" && language !== "js") return [];
    const next = tokens[at + 1];
    const output = next?.info.startsWith("text")
      ? { text: next.content, varies: next.info.endsWith("varies") }
      : undefined;
    return {
      language,
      code: content,
      line,
      exitCode: Number(mark?.replace("exit=", "") ?? 0),
      output,
    };
  });
}

/** The first pasted line that was not printed, in that order. A line of `…` stands for any. */
export function staleLine(
  { text, varies }: NonNullable<Example["output"]>,
  printed: string,
): string | undefined {
  const plain = (line: string): string =>
    (varies ? line.replace(/-?\b[\da-f]*\d[\w.-]*/g, "0") : line).replace(/\s+/g, " ").trim();
  // The spaces make a line match whole words only, so that "41 rows" is not found in "141 rows".
  let rest = ` ${plain(printed)} `;
  return text.split("\n").find((line) => {
    const at = ["…", ""].includes(plain(line)) ? 0 : rest.indexOf(` ${plain(line)} `);
    rest = rest.slice(at);
    return at < 0;
  });
}

/** The `@example`s of a source file that are complete modules, which is to say that they import. */
export function examplesInTsdoc(source: string): Example[] {
  return [...source.matchAll(/@example\n((?: *\*(?!\/| @).*\n)+)/g)].flatMap((match) => {
    const code = match[1].replace(/^ *\* ?/gm, "").replace(/^```.*/gm, "");
    const line = source.slice(0, match.index).split("\n").length;
    return /^import /m.test(code) ? { language: "js", code, line, exitCode: 0 } : [];
  });
}

/** The addresses of the links and images that do not name a scheme. */
export function relativeLinksIn(markdown: string): string[] {
  return parser
    .parse(markdown, {})
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .filter((address) => !URL.canParse(address));
}

/** The anchors that GitHub gives the headings. */
export function anchorsIn(markdown: string): string[] {
  const slugger = new Slugger();
  const tokens = parser.parse(markdown, {});
  return tokens
    .filter((_, index) => tokens[index - 1]?.type === "heading_open")
    .map(({ content }) => slugger.slug(content));
}
