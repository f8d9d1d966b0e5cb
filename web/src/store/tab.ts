// What one tab remembers over a reload. Nothing is lost with it, so a browser that forbids it needs no warning.

export function remember(key: string, value: string): void {
  try {
    sessionStorage.setItem(key, value);
  } catch {
    // The tab then opens as a new one would.
  }
}

export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}
