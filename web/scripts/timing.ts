/** Runs in the page: from the click on a button until the answer's words and picture are laid out. */
export function timeAnswer(button: string): Promise<number> {
  return new Promise((resolve) => {
    const card = document.getElementById("card")!;
    const began = performance.now();
    new MutationObserver((_, observer) => {
      if (card.classList.contains("empty")) return;
      observer.disconnect();
      card.getBoundingClientRect();
      resolve(performance.now() - began);
    }).observe(card, { childList: true, subtree: true });
    document.getElementById(button)!.click();
  });
}

/** The time that this share of the times does not pass. */
export function quantile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]!;
}
