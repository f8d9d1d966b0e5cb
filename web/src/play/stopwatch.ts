// Times the player's thinking. It stands still while the board is out of sight.

/** A longer wait means that the player has walked away. */
const LONGEST_PAUSE_SECONDS = 20 * 60;

export class Stopwatch {
  private seconds = 0;

  constructor(board: HTMLElement) {
    setInterval(() => (this.seconds += Number(!document.hidden && board.offsetParent !== null)), 1000);
  }

  /** The seconds since the last lap. */
  lap(): number {
    const seconds = Math.min(this.seconds, LONGEST_PAUSE_SECONDS);
    this.seconds = 0;
    return seconds;
  }
}
