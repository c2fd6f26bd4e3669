import { InputError, type Warning } from "@evaltrap/outcomes";
import { completionsUrl } from "@evaltrap/prompts/node";

// No message here quotes what the user typed, since that may be a key in the wrong place.

const DEFAULT_KEY_VARIABLE = "OPENAI_API_KEY";

export function serverUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new InputError(
      "bad-address",
      "--url is not a web address. Give one such as http://localhost:11434/v1.",
    );
  }
  if (url.username || url.password) {
    const message = `--url holds a user name or password. Put the key in ${DEFAULT_KEY_VARIABLE}, or name its variable with --key-env.`;
    throw new InputError("bad-address", message);
  }
  return completionsUrl(url);
}

/** The key, if there is one. A variable that the user named must hold one. */
export function serverKey(variable: string | undefined): string | undefined {
  const key = process.env[variable ?? DEFAULT_KEY_VARIABLE]?.trim();
  if (!key && variable !== undefined) {
    throw new InputError(
      "bad-key",
      "The variable that --key-env names is not set. Give the name of a variable, not the key.",
    );
  }
  if (key && /[^ -~]/.test(key)) {
    throw new InputError(
      "bad-key",
      "The key holds a line break or another character that a header cannot carry. Set it again.",
    );
  }
  return key || undefined;
}

export function checkPrivacy({ protocol, hostname }: URL, key: string | undefined): Warning[] {
  if (!key || protocol === "https:" || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname))
    return [];
  const message = `The key goes to ${hostname} unencrypted. Use https, or unset the key if the server needs none.`;
  return [{ code: "key-unencrypted", message }];
}
