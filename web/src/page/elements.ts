export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} named ${id}`);
}

export function part(id: string): HTMLElement {
  return element(id, HTMLElement);
}

export function onClick(id: string, action: () => unknown): void {
  part(id).addEventListener("click", action);
}

/** Resolves with the value of the button that closed it. */
export function showDialog(id: string): Promise<string> {
  const dialog = element(id, HTMLDialogElement);
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}
