# What the scripts of this folder share. Each makes one package in $out, and tries it as a user would.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

root=$PWD
out=$root/target/packages
version=$(cargo pkgid sudoku-tutor | sed 's/.*[@#]//')
# `dev` makes a slow package sooner.
profile=${PROFILE:-release}
python=${PYTHON:-python3}
host=$(rustc --print host-tuple)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$out" "$scratch/empty"

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a program, given by its full path, in an empty folder and with no other program on the PATH.
alone() { (cd "$scratch/empty" && PATH=$scratch/empty "$@"); }

# The program has to explain the puzzle on its standard input to the end.
explains_a_classic_and_a_killer() {
    local sample
    for sample in x-wing killer; do
        alone "$@" <"$root/samples/$sample.txt" >"$scratch/explained"
        grep '^Solved in' "$scratch/explained" || fail "$1 did not explain samples/$sample.txt."
    done
}

# Reads the listing of a package. Further arguments are files that it must have beside the project's own licenses.
has_licenses() {
    local package=$1 listing license
    shift
    listing=$(cat)
    for license in LICENSE-APACHE LICENSE-MIT "$@"; do
        [[ $listing == *"/$license"* ]] || fail "$package lacks $license."
    done
}

# Takes a manifest, a target and crates, and prints the licenses of the libraries in them.
notices() { "$python" release/notices.py "$@"; }
