"""What there is to say about one finding code, CUDA name or header."""

import difflib
import re
from pathlib import Path

from hipify_py.catalogue import Catalogue, Entry, Kind, load_catalogue
from hipify_py.catalogue.shimset import SHIM_FOLDER, shim_root
from hipify_py.cli.report.libraries import library_named
from hipify_py.core.codes import all_codes, find_code
from hipify_py.core.errors import HipifyError
from hipify_py.core.findings import Code
from hipify_py.settings import Settings

_FATES = {
    Kind.SAME: "It keeps its name and its meaning.",
    Kind.RENAME: "It is renamed to {target}.",
    Kind.ADAPT: "A shim provides it as {target}, with CUDA's meaning.",
    Kind.DIFFERS: "It compiles as {target}, but does not behave quite the same, so it gets a warning.",
    Kind.UNSUPPORTED: "It is unsupported, so each use gets an error.",
}


def explain(subject: str, settings: Settings) -> list[str]:
    """Paragraphs, of which the first is a heading. Raises HipifyError for what is not known."""
    subject = subject.strip().removesuffix("()").strip('<>"[]').removeprefix("::")
    if code := find_code(subject):
        return _of_code(code, settings)
    catalogue = load_catalogue(tuple(settings.mappings.items()))
    mentions = _mentions(subject)
    if entry := _look_up(subject, catalogue):
        return _of_entry(entry) + mentions
    everything = [*catalogue.names(), *catalogue.headers()]
    if origins := [entry.name for entry in everything if entry.target == subject]:
        return [subject, f"This is what {', '.join(origins)} becomes. It is left as it is."]
    if mentions:
        return [subject, "It is in no table of names: a rule deals with it.", *mentions]
    known = [
        *(entry.name for entry in everything),
        *all_codes(),
        *(code.name for code in all_codes().values()),
    ]
    by_lower_case = {name.lower(): name for name in known}
    close = [
        by_lower_case[name] for name in difflib.get_close_matches(subject.lower(), by_lower_case, 3, 0.75)
    ]
    hint = f"; did you mean {' or '.join(close)}?" if close else ""
    raise HipifyError(f"{subject!r} is neither a finding code nor a name that translation changes{hint}")


def _of_code(code: Code, settings: Settings) -> list[str]:
    severity = str(code.severity)
    if chosen := settings.severity.get(code.id):
        severity = f"{chosen} in this project, {severity} by default"
    return [f"{code.id} {code.name} ({severity})", code.summary, *code.documentation.split("\n\n")]


def _look_up(subject: str, catalogue: Catalogue) -> Entry | None:
    """A qualified name falls back on its class or namespace, as it does in translation."""
    if entry := catalogue.name(subject) or catalogue.header(subject) or catalogue.name(subject + "::"):
        return entry
    scope = subject
    while scope := scope.rpartition("::")[0]:
        if entry := catalogue.name(scope + "::") or catalogue.name(scope):
            return entry._replace(name=subject, target=entry.target + subject[len(entry.name) :])
    return None


def _of_entry(entry: Entry) -> list[str]:
    library = library_named(entry.library)
    fate = _FATES[entry.kind].format(target=entry.target)
    paragraphs = [f"{entry.name} ({library.title})", fate, entry.advice]
    if value := entry.fact("value"):
        paragraphs.append(f"Its value in HIP is {value}.")
    if entry.kind in (Kind.ADAPT, Kind.SAME) and (shim := _defining_shim(entry.target)):
        paragraphs.append(f"See {SHIM_FOLDER}/{shim} in the output.")
    return [paragraph for paragraph in paragraphs if paragraph]


def _defining_shim(target: str) -> str | None:
    root = Path(shim_root())
    name = re.escape(target)
    definition = re.compile(
        rf"^(?:#define {name}\b|HIPIFY_\w+\({name}\b|(?:[a-z_]|HIPIFY_)[^=(\n]*[ *&]{name}\()", re.MULTILINE
    )
    for shim in sorted(root.glob("hipify/**/*.h*")):
        text = shim.read_text(encoding="utf-8")
        if shim == root / target or (target in text and definition.search(text)):
            return shim.relative_to(root).as_posix()
    return None


def _mentions(subject: str) -> list[str]:
    quoted = re.compile(rf"`{re.escape(subject)}(?:\([^`]*\))?`")
    codes = [code for code in all_codes().values() if quoted.search(code.summary + code.documentation)]
    return [f"See also {code.id}: {code.summary}" for code in codes]
