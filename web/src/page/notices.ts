import { part } from "./elements.ts";

const NEWS_MS = 8000;
const MOST_SHOWN = 3;
const warned = new Set<string>();

function show(text: string, kind: "news" | "problem"): HTMLElement {
  const notices = part("notices");
  const older = [...notices.children].filter((notice) => {
    if (notice.textContent === text) notice.remove();
    return notice.isConnected;
  });
  if (older.length >= MOST_SHOWN) older[0]?.remove();
  const notice = document.createElement("button");
  notice.className = `notice ${kind}`;
  notice.textContent = text;
  notice.title = "Dismiss";
  notice.addEventListener("click", () => notice.remove());
  return notices.appendChild(notice);
}

/** Goes away by itself. */
export function tell(text: string): void {
  const notice = show(text, "news");
  setTimeout(() => notice.remove(), NEWS_MS);
}

/** Stays until it is dismissed. */
export function complain(text: string): void {
  show(text, "problem");
}

/** For a fault that comes back with every save. */
export function complainOnce(text: string): void {
  if (!warned.has(text)) complain(text);
  warned.add(text);
}
