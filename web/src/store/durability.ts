// Keeps the browser from deleting the games, as Safari does after seven days without a visit.

/** Only pages served over HTTPS have it. */
const storage = navigator.storage as StorageManager | undefined;
let hasAsked = false;

/** Firefox puts the question to the player, so it waits until there is a move to keep. */
export function askToPersist(): void {
  if (!hasAsked) storage?.persist().catch(() => undefined);
  hasAsked = true;
}

export async function isPersistent(): Promise<boolean> {
  return (await storage?.persisted().catch(() => false)) ?? false;
}
