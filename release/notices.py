"""Prints the licenses of the libraries that are compiled into some crates.

Usage: notices.py MANIFEST TARGET CRATE...
"""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Package = dict[str, Any]

LICENSE_NAMES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")


def cargo(manifest: str, *arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--manifest-path", manifest]
    return subprocess.check_output(command, encoding="utf-8")


def libraries(manifest: str, target: str, crates: list[str]) -> list[Package]:
    chosen = [f"--package={crate}" for crate in crates]
    flags = ["--edges=normal,no-proc-macro", "--prefix=none", f"--target={target}"]
    tree = cargo(manifest, "tree", *chosen, *flags)
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = cargo(manifest, "metadata", "--format-version=1", f"--filter-platform={target}")
    # The project's own crates have no source.
    others = [package for package in json.loads(metadata)["packages"] if package["source"]]
    return [package for package in others if (package["name"], f"v{package['version']}") in used]


def license_texts(package: Package) -> Iterator[str]:
    """Subfolders count too, since fonts and data come with their own."""
    for path in sorted(Path(package["manifest_path"]).parent.rglob("*")):
        if path.is_file() and path.name.upper().startswith(LICENSE_NAMES):
            yield path.read_text(encoding="utf-8", errors="replace").strip()


def main(manifest: str, target: str, *crates: str) -> None:
    users = defaultdict(list)
    for package in libraries(manifest, target, list(crates)):
        credit = f"{package['name']} {package['version']} ({package['license']})"
        without_text = f"This library ships no license text. See {package['repository']}"
        for text in list(license_texts(package)) or [without_text]:
            users[text].append(credit)
    sections = ("\n".join(["=" * 80, *credits, "", text]) for text, credits in users.items())
    opening = "This package contains the libraries below, each under its own license."
    sys.stdout.buffer.write("\n\n".join([opening, *sections, ""]).encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
