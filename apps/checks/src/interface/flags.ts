import type { AnyCommand } from "@evaltrap/terminal";

/** Every command, argument, flag and choice. What may be left out has a line that says so. */
export function flagLines(command: AnyCommand, parents: readonly string[] = []): string[] {
  const path = [...parents, command.name()];
  const positional = command.registeredArguments.flatMap(({ required }, index) => [
    `argument ${index + 1}`,
    ...(required ? [] : [`argument ${index + 1} is optional`]),
  ]);
  const flags = command.options.flatMap(({ short, long, required, mandatory, argChoices = [] }) =>
    [short ?? [], long ?? []]
      .flat()
      .flatMap((flag) => [
        required ? `${flag} VALUE` : flag,
        ...(mandatory ? [] : [`${flag} is optional`]),
        ...argChoices.map((choice) => `${flag} ${choice}`),
      ]),
  );
  return [
    path.join(" "),
    ...[...positional, ...flags].map((line) => [...path, line].join(" ")),
    ...command.commands.flatMap((subcommand) => flagLines(subcommand, path)),
  ];
}
