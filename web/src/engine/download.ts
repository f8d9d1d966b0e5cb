// Fetches WebAssembly.

/** A failure's message goes after a sentence about the tutor. */
export async function compile(name: string, address: string): Promise<WebAssembly.Module> {
  const interrupted = () => Promise.reject(new Error(`its ${name} did not download. Check the connection`));
  const response = await fetch(address).catch(interrupted);
  if (!response.ok) throw new Error(`this site did not hand over its ${name} (error ${response.status})`);
  // Compiling from a stream would depend on the host's content type.
  return WebAssembly.compile(await response.arrayBuffer().catch(interrupted));
}
