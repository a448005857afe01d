"""What is wrong with a language's catalogue. Usage: translations.py po/ru.po"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import polib

PLACEHOLDER = re.compile(r"\{[a-z_]+\}")
FLAG = re.compile(r"(?<![\w-])--[a-z]+")


def forms_of(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def fault_in(form: str, entry: polib.POEntry) -> str | None:
    original = entry.msgid_plural or entry.msgid
    # One plural form may spell its number out, or leave it unsaid.
    optional = {"{count}"} if entry.msgid_plural else set()
    if not form or entry.fuzzy:
        return "is missing, or marked fuzzy"
    if set(PLACEHOLDER.findall(form)) - optional != set(PLACEHOLDER.findall(original)) - optional:
        return "has other placeholders"
    if set(FLAG.findall(form)) != set(FLAG.findall(original)):
        return "has other flags"
    return "has an odd number of backticks" if form.count("`") % 2 else None


def translation_faults(path: Path, template: Path) -> Iterator[str]:
    catalogue = polib.pofile(str(path))
    plurals = re.search(r"nplurals=(\d+)", catalogue.metadata.get("Plural-Forms", ""))
    entries = {entry.msgid_with_context: entry for entry in catalogue if not entry.obsolete}
    for original in polib.pofile(str(template)):
        entry = entries.get(original.msgid_with_context)
        if entry is None or entry.msgid_plural != original.msgid_plural:
            yield f"{path.name} lacks: {original.msgid}"
            continue
        faults = {fault_in(form, entry) for form in forms_of(entry)}
        if entry.msgid_plural and (not plurals or len(forms_of(entry)) != int(plurals[1])):
            faults.add("has the wrong number of plural forms")
        yield from (f"{path.name}:{entry.linenum}: this {fault}: {entry.msgid}" for fault in faults if fault)


if __name__ == "__main__":
    catalogue = Path(sys.argv[1])
    sys.exit("\n".join(translation_faults(catalogue, catalogue.with_name("lastmove.pot"))) or 0)
