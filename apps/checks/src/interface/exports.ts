import ts from "typescript";

export interface Entry {
  /** Such as `table/node`. */
  name: string;
  path: string;
}

/**
 * Every export of the entries, as one line for each property, parameter and member of
 * a union, so that whatever is added to a type only adds lines. A type is called by its name if
 * `isKnown` says that its name was exported before; any other is spelt out where it is used.
 */
export function exportLines(
  program: ts.Program,
  entries: readonly Entry[],
  isKnown: (name: string) => boolean,
): string[] {
  const checker = program.getTypeChecker();
  const exported = exportsOf(program, entries);
  const names = new Map<ts.Type, string>();
  for (const { label, symbol } of exported) {
    const isType = symbol.flags & ts.SymbolFlags.Type;
    const type = isType && isKnown(label) && checker.getDeclaredTypeOfSymbol(symbol);
    // A union stays spelt out, since the compiler dissolves it into any union that holds it.
    if (
      type &&
      type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) &&
      !names.has(type)
    ) {
      names.set(type, label.split(" ")[1]);
    }
  }

  function* use(path: string, type: ts.Type, within: readonly ts.Type[]): Generator<string> {
    const name = names.get(type);
    if (name) yield `${path}: ${name}`;
    else if (within.includes(type)) yield `${path}: (recursive)`;
    else yield* spell(path, type, [...within, type]);
  }

  function* spell(path: string, type: ts.Type, within: readonly ts.Type[]): Generator<string> {
    if (type.isUnion()) {
      for (const member of type.types) yield* use(path, member, within);
    } else if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) {
      yield `${path}: ${checker.typeToString(type)}`;
    } else if (checker.isTupleType(type) || isForeign(type.getSymbol())) {
      yield* spellContainer(path, type as ts.TypeReference, within);
    } else {
      yield* spellMembers(path, type, within);
    }
  }

  /** An array, a tuple, or a type from outside such as `Promise<T>`. */
  function* spellContainer(
    path: string,
    type: ts.TypeReference,
    within: readonly ts.Type[],
  ): Generator<string> {
    const name = type.getSymbol()?.name ?? "tuple";
    const isGeneric = type.objectFlags & ts.ObjectFlags.Reference;
    // The other arguments of an iterable or a typed array say nothing about our interface.
    const parts = (isGeneric ? checker.getTypeArguments(type) : []).filter(
      (part) =>
        !(part.flags & ts.TypeFlags.Any) && !/^ArrayBuffer/.test(checker.typeToString(part)),
    );
    if (parts.length === 0) yield `${path}: ${name}`;
    for (const [index, part] of parts.entries()) {
      yield* use(`${path}<${name}${parts.length > 1 ? ` ${index}` : ""}>`, part, within);
    }
  }

  function* spellMembers(
    path: string,
    type: ts.Type,
    within: readonly ts.Type[],
  ): Generator<string> {
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      for (const [index, parameter] of signature.parameters.entries()) {
        yield* use(`${path}(${index})`, checker.getTypeOfSymbol(parameter), within);
      }
      // A new parameter that is required removes one of these lines.
      const declared = signature.parameters.map(
        (each) => each.valueDeclaration as ts.ParameterDeclaration,
      );
      const least = declared.filter((each) => !checker.isOptionalParameter(each)).length;
      for (let count = least; count <= declared.length; count++) yield `${path}: takes ${count}`;
      yield* use(`${path}()`, signature.getReturnType(), within);
    }
    for (const { type: value } of checker.getIndexInfosOfType(type)) {
      yield* use(`${path}[key]`, value, within);
    }
    for (const property of type.getProperties()) {
      if (isForeign(property) || property.name.startsWith("__@")) continue;
      yield* use(`${path}.${property.name}`, checker.getTypeOfSymbol(property), within);
    }
  }

  return exported.flatMap(({ label, symbol }) => {
    const type =
      symbol.flags & ts.SymbolFlags.Type
        ? checker.getDeclaredTypeOfSymbol(symbol)
        : checker.getTypeOfSymbol(symbol);
    const isValue = symbol.flags & ts.SymbolFlags.Value;
    const spelt =
      isValue && !(symbol.flags & ts.SymbolFlags.Class)
        ? use(label, type, [])
        : spell(label, type, [type]);
    return [label, ...spelt];
  });
}

/** Each export with a label such as `table/node openTable`, in the order of those labels. */
function exportsOf(
  program: ts.Program,
  entries: readonly Entry[],
): { label: string; symbol: ts.Symbol }[] {
  const checker = program.getTypeChecker();
  return entries
    .flatMap(({ name, path }) => {
      const file = program.getSourceFile(path);
      const module = file && checker.getSymbolAtLocation(file);
      if (!module) throw new Error(`The entry ${name} has no source.`);
      return checker.getExportsOfModule(module).map((symbol) => ({
        label: `${name} ${symbol.name}`,
        symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      }));
    })
    .sort((a, b) => (a.label < b.label ? -1 : 1));
}

/** Declared by TypeScript or a dependency. `Record` and `Pick` only shape types of ours. */
function isForeign(symbol: ts.Symbol | undefined): boolean {
  const [declaration] = symbol?.declarations ?? [];
  const isMapped = declaration && ts.isMappedTypeNode(declaration);
  return !isMapped && (declaration?.getSourceFile().fileName.includes("/node_modules/") ?? false);
}
