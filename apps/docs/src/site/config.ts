import { existsSync } from "node:fs";
import { join } from "node:path";
import type { DefaultTheme, MarkdownRenderer, UserConfig } from "vitepress";
import { problemsOfSite } from "./built-site.ts";
import { publishEvidence } from "./evidence.ts";
import { benchmarksMarkdown } from "./figures.ts";
import { findPages, NOT_PAGES, writeGenerated } from "./pages.ts";
import { search } from "./search.ts";
import { sidebar } from "./sidebar.ts";

/** The site in `root`. Its build fails on evidence that does not verify, and on a faulty page. */
export async function siteConfig(root: string): Promise<UserConfig<DefaultTheme.Config>> {
  const pages = findPages(root);
  const evidence = await publishEvidence(root);
  writeGenerated(root, "benchmarks.md", benchmarksMarkdown(join(root, "figures"), pages));
  // VitePress passes over an include that it cannot find.
  const missingIncludes = pages.flatMap(({ path, includes }) =>
    includes.filter((file) => !existsSync(file)).map((file) => `${path}: ${file} is missing.`),
  );
  return {
    title: "evaltrap",
    description: "Tells you whether to trust a number about a model.",
    head: [["link", { rel: "icon", href: "data:," }]],
    srcExclude: NOT_PAGES.map((folder) => `${folder}/**`),
    // They are checked on the built pages instead, where anchors and raw HTML can be seen too.
    ignoreDeadLinks: true,
    markdown: { config: linkToPublicFiles },
    themeConfig: {
      nav: [
        { text: "Get started", link: "/getting-started" },
        { text: "Commands", link: "/reference/commands" },
        { text: "Evidence", link: "/evidence" },
        { text: "Playground", link: "/playground" },
      ],
      sidebar: sidebar(pages),
      outline: [2, 3],
      search,
    },
    vite: {
      worker: { format: "es" },
      // The playground's worker and the search index are large, and load only when they are used.
      build: { chunkSizeWarningLimit: 2000, assetsInlineLimit: 0 },
    },
    buildEnd({ outDir, site }) {
      const problems = [...missingIncludes, ...problemsOfSite(outDir, site.base, evidence)];
      if (problems.length > 0) throw new Error(["The site is faulty:", ...problems].join("\n  "));
    },
  };
}

/** A link into `public/` works in the repository, and here leads to that file as it is. */
function linkToPublicFiles(markdown: MarkdownRenderer): void {
  const renderLink = markdown.renderer.rules.link_open;
  markdown.renderer.rules.link_open = (tokens, index, options, environment, renderer) => {
    const link = tokens[index];
    const address = link.attrGet("href") ?? "";
    if (renderLink && !/^[./]*public\//.test(address)) {
      return renderLink(tokens, index, options, environment, renderer);
    }
    link.attrSet("href", address.replace("public/", ""));
    link.attrSet("target", "_self");
    return renderer.renderToken(tokens, index, options);
  };
}
