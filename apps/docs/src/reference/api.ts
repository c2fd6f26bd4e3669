import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { Application, type TypeDocOptions } from "typedoc";
import type { PluginOptions } from "typedoc-plugin-markdown";

interface Manifest {
  name: string;
  private?: boolean;
  exports?: Record<string, { "@evaltrap/source": string; default?: string }>;
}

/** One page for every entry that a published package exports, from its types and TSDoc. */
export async function writeApiPages(packages: string, out: string): Promise<void> {
  const names = importNamesBySource(packages);
  const options: TypeDocOptions & PluginOptions = {
    plugin: ["typedoc-plugin-markdown", "typedoc-vitepress-theme"],
    entryPoints: [...names.keys()],
    tsconfig: join(packages, "../tsconfig.json"),
    out,
    router: "module",
    flattenOutputFiles: true,
    readme: "none",
    logLevel: "Warn",
    skipErrorChecking: true,
    disableSources: true,
    validation: { notExported: false },
    groupOrder: ["Functions", "Variables", "Classes", "*"],
    hideBreadcrumbs: true,
    useCodeBlocks: true,
    useCustomAnchors: true,
    parametersFormat: "table",
    interfacePropertiesFormat: "table",
    classPropertiesFormat: "table",
    typeDeclarationFormat: "table",
    tableColumnSettings: { hideInherited: true, hideOverrides: true, hideSources: true },
  };
  const app = await Application.bootstrapWithPlugins(options);
  app.converter.on("createDeclaration", (context, reflection) => {
    const source = context.getSymbolFromReflection(reflection)?.valueDeclaration?.getSourceFile();
    if (reflection.parent?.isProject()) reflection.name = names.get(source?.fileName ?? "") ?? "";
  });
  app.converter.on("createSignature", (_, { parameters = [] }) => {
    for (const each of parameters) if (each.name === "__namedParameters") each.name = "options";
  });
  const project = await app.convert();
  if (project) await app.generateOutputs(project);
  if (!project || app.logger.hasErrors()) throw new Error("The API reference was not written.");
  // The sidebar is the index.
  rmSync(join(out, "index.md"));
}

function importNamesBySource(packages: string): Map<string, string> {
  return new Map(
    readdirSync(packages).flatMap((folder) => {
      const path = join(packages, folder, "package.json");
      const {
        name,
        exports = {},
        private: isPrivate,
      }: Manifest = JSON.parse(readFileSync(path, "utf8"));
      return Object.entries(exports)
        .filter(([, target]) => target.default && !isPrivate)
        .map(([entry, target]): [string, string] => [
          resolve(packages, folder, target["@evaltrap/source"]).replaceAll("\\", "/"),
          name + entry.slice(1),
        ]);
    }),
  );
}
