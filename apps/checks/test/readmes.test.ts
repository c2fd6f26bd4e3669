import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { checkWording } from "@evaltrap/protocol/evidence";
import { expect, test } from "vitest";
import { anchorsIn, relativeLinksIn } from "../src/markdown.ts";
import { projectFiles, readProjectFile, repository } from "../src/workspace.ts";

// The site's build checks its own pages.
const documents = projectFiles("*.md", ":!apps/docs", ":!*/fixtures/*");

function deadLinks(path: string, markdown: string) {
  return relativeLinksIn(markdown).filter((address) => {
    const [file, anchor] = decodeURIComponent(address).split("#");
    const target = file ? posix.join(posix.dirname(path), file) : path;
    if (!existsSync(join(repository, target))) return true;
    return Boolean(anchor) && !anchorsIn(readProjectFile(target)).includes(anchor);
  });
}

test.each(documents)("%s has no dead link, and does not overclaim", (path) => {
  const markdown = readProjectFile(path);
  expect(deadLinks(path, markdown)).toEqual([]);
  expect(checkWording(markdown, { showsResults: false })).toEqual([]);
});

test("a dead link and a dead anchor are caught", () => {
  const links = "[a](LICENSE) [b](absent.md) [c](CONTRIBUTING.md#release) [d](CONTRIBUTING.md#no)";
  expect(deadLinks("README.md", links)).toEqual(["absent.md", "CONTRIBUTING.md#no"]);
});
