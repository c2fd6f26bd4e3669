import { type Html, html } from "@evaltrap/charts";
import { find } from "./dom.ts";

export interface FileField {
  /** A copy of the file as it was when chosen: a browser refuses to read one that has changed since. */
  file?: Promise<File>;
  set(name: string, file: Promise<File>): void;
}

export function fileMarkup(name: string, label: string): Html {
  return html`<label class="drop">${label}<b></b><input type="file" name="${name}"></label>`;
}

/** Takes a chosen or dropped file from the field of that name. */
export function fileField(panel: HTMLElement, name: string, onChoice: () => void): FileField {
  const input = find<HTMLInputElement>(panel, `[name=${name}]`);
  const patch = input.parentElement as HTMLElement;
  const field: FileField = {
    set(fileName, file) {
      find(patch, "b").textContent = fileName;
      field.file = file;
    },
  };
  const take = (file?: File): void => {
    if (!file) return;
    field.set(
      file.name,
      file.arrayBuffer().then((bytes) => new File([bytes], file.name)),
    );
    onChoice();
  };
  input.addEventListener("change", (event) => {
    event.stopPropagation();
    take(input.files?.[0]);
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
  });
  patch.addEventListener("dragover", (event) => event.preventDefault());
  patch.addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
  return field;
}

/** One of the site's own files. */
export async function download(address: URL, name: string): Promise<File> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(`${name} could not be loaded. Try again.`);
  return new File([await response.blob()], name);
}
