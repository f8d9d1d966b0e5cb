"""Reads a folder of labelled pictures with `tutor read`, and counts the whole grids that are right."""

import argparse
import json
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

from labels import is_held_out, read_labels


def judge(tutor: Path, folder: Path, row: dict[str, str]) -> Counter[str]:
    command = [str(tutor), "read", "--format", "json", str(folder / row["file"])]
    read = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    if "error" in read:
        print(f"{row['file']}: {read['error']['message']}")
        return Counter(pictures=1, refused=1)
    doubtful = {(int(name[1]) - 1) * 9 + int(name[3]) - 1 for name in read["doubtful"]}
    board = row["board"].replace("?", ".")
    wrong = {cell for cell in range(81) if read["board"][cell] != board[cell]}
    tally = Counter(
        pictures=1, right=not wrong, silent=bool(wrong - doubtful), doubts=len(doubtful)
    )
    for cell in sorted(wrong):
        flag = "" if cell in doubtful else ", not flagged"
        print(f"{row['file']}: cell {cell} is {board[cell]}, read as {read['board'][cell]}{flag}")
    if "givens" in row:
        tally["givens right"] = read["givens"] == row["givens"]
        if read["givens"] != row["givens"]:
            print(f"{row['file']}: givens {row['givens']}, read as {read['givens']}")
        marks = zip(row["marks"].split(), read["candidates"] or [""] * 81, strict=True)
        for cell, (true, found) in enumerate(marks):
            if found and found != true:
                print(f"{row['file']}: cell {cell} has the marks {true}, read as {found}")
            if true != "." or found:
                tally[
                    "marks " + ("left out" if not found else "right" if found == true else "wrong")
                ] += 1
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tutor", type=Path)
    parser.add_argument("pictures", type=Path, help="the folder with labels.csv")
    parser.add_argument("--held-out", action="store_true", help="only puzzles not trained on")
    arguments = parser.parse_args()
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for row in read_labels(arguments.pictures):
        if is_held_out(row["board"]) or not arguments.held_out:
            kinds[row["kind"]].update(judge(arguments.tutor, arguments.pictures, row))
    for kind, tally in kinds.items():
        print(f"{kind}: " + ", ".join(f"{count:d} {name}" for name, count in tally.items()))


if __name__ == "__main__":
    main()
