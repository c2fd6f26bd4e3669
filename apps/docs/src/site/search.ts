import type { DefaultTheme } from "vitepress";

/** VitePress sends these functions to the browser as text, so each must stand alone. */
export const search: DefaultTheme.Config["search"] = {
  provider: "local",
  options: {
    miniSearch: {
      options: {
        // A flag is one word. Asking for it finds only that flag, and its parts still find it.
        tokenize: (text, field) =>
          (text.match(/(?<![\w-])--[a-z][\w-]*|[\p{L}\p{N}]+/gu) ?? []).flatMap((word) =>
            field && word.startsWith("--") ? [word, ...word.slice(2).split("-")] : word,
          ),
      },
      searchOptions: {
        fuzzy: (term) => !term.startsWith("--") && term.length > 5 && 0.2,
        boostDocument: (id: string, term) => {
          if (id.includes("/api/")) return 0.05;
          if (term.startsWith("--")) return id.includes("/reference/commands") ? 10 : 1;
          return id.includes("/guide/") ? 2 : 1;
        },
      },
    },
  },
};
