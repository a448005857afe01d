"""Gathers the licences of all that a wheel may hold, from the conda-forge packages. scripts/build-wheel calls it.

Usage: wheel_licences.py CONDA_FOLDER OUTPUT
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
RELINKING = (
    "This wheel holds the libraries below, or parts of them, unchanged; conda-forge has their sources. GMP and "
    "libiconv are used under the GNU LGPL, and are separate files in lastmove.libs, which you may replace. Parts of "
    "this software are copyright The FreeType Project (www.freetype.org), and are used under its own licence."
)
BESIDE_THE_LIBRARIES = ["font-ttf-dejavu", "libiconv"]

Packages = dict[str, dict[str, Any]]


def name_in(requirement: str) -> str:
    return re.split("[ =]", requirement)[0]


def with_dependencies(names: Iterable[str], packages: Packages) -> Iterator[str]:
    for name in names:
        if not name.startswith("_"):  # conda's markers, which hold no code
            yield name
            yield from with_dependencies(map(name_in, packages[name]["depends"]), packages)


def licence_of(package: dict[str, Any]) -> str:
    files = sorted(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
    texts = [path.read_text(errors="replace") for path in files if path.is_file()]
    return "\n\n".join([f"== {package['name']} {package['version']}: {package['license']} ==", *texts])


def main() -> None:
    folder, output = map(Path, sys.argv[1:])
    records = (json.loads(path.read_text()) for path in (folder / "conda-meta").glob("*.json"))
    packages = {record["name"]: record for record in records}
    rows = re.findall("^[A-Z].*", (ROOT / "packaging" / "libraries.txt").read_text(), re.M)
    names = set(with_dependencies([*(name_in(row.split()[-1]) for row in rows), *BESIDE_THE_LIBRARIES], packages))
    output.write_text("\n\n".join([RELINKING, *(licence_of(packages[name]) for name in sorted(names))]))


if __name__ == "__main__":
    main()
