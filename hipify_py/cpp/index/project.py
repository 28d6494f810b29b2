"""The files of a tree, and which of them include which."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from hipify_py.catalogue import load_catalogue
from hipify_py.core.encoding import decode
from hipify_py.cpp.declarations.document import Document
from hipify_py.cpp.splices import join_split_names
from hipify_py.cpp.syntax.source import TooDeepError
from hipify_py.cpp.unit import Unit
from hipify_py.settings import Settings

Result = TypeVar("Result")

_INCLUDE = re.compile(r'#(?<!//#)(?<!// #)[ \t]*+include(?:_next)?[ \t]*+(["<])([^">\r\n]++)')
_TEXTS_KEPT = 2048
_UNITS_KEPT = 1024
# An include that fits more files than this equally well says nothing about any of them.
_MOST_NAMESAKES = 4


class Project:
    """`read` gives the bytes of one of `paths`, or None. It is called only when they are needed.

    `others` are the tree's files that are not C or C++. A file on its own is no `whole_tree`: its path says
    nothing of where the tree ends.
    """

    def __init__(
        self,
        paths: Iterable[str],
        read: Callable[[str], bytes | None],
        settings: Settings,
        *,
        others: Iterable[str] = (),
        whole_tree: bool = False,
    ) -> None:
        self.paths = frozenset(paths)
        self.all_paths = self.paths.union(others)
        self.settings = settings
        self.whole_tree = whole_tree
        self.catalogue = load_catalogue(tuple(settings.mappings.items()))
        self._read = read
        self._results: dict[tuple[object, ...], Any] = {}
        self._namesakes: dict[str, dict[str, list[str]]] = {}
        self.text = lru_cache(_TEXTS_KEPT)(self._text)
        self.unit = lru_cache(_UNITS_KEPT)(self._unit)

    def remember(self, function: Callable[..., Result], *arguments: str) -> Result:
        """The result of `function(self, *arguments)`, which is worked out once."""
        key = (function, *arguments)
        if key not in self._results:
            self._results[key] = function(self, *arguments)
        result: Result = self._results[key]
        return result

    def about(self, path: str, function: Callable[..., Result], *arguments: Hashable) -> Result | None:
        """The result of `function(unit, *arguments)`. A file that is past a limit has nothing to tell."""
        key = (path, function, *arguments)
        if key not in self._results:
            unit = self.unit(path)
            unit.renew_allowance()
            unit.document.renew_allowance()
            self._results[key] = None  # What files that include one another learn of each other.
            try:
                self._results[key] = function(unit, *arguments)
            except TooDeepError:
                self._results[key] = None
        result: Result | None = self._results[key]
        return result

    def mentioning(self, word: str, paths: Iterable[str]) -> list[str]:
        """Those of `paths` that may have `word`, judged without a scan."""
        return [path for path in paths if word in self.text(path)]

    def using(self, word: str, paths: Iterable[str]) -> list[str]:
        """Those of `paths` that have `word` in their code. It scans them, so it suits files that are near."""
        return [path for path in paths if word in self.unit(path).words]

    def resolve(self, includer: str, name: str, *, quoted: bool) -> list[str]:
        """The files that an include may mean.

        No build says which folders it searches, so the nearest wins.
        """
        name = name.replace("\\", "/")
        if name.rpartition("/")[2] not in self._by_name:
            return []
        folder = posixpath.dirname(includer)
        if quoted and (beside := posixpath.normpath(posixpath.join(folder, name))) in self.paths:
            return [beside]
        if not quoted and self.catalogue.header(name):
            return []
        below = self._ending_in(posixpath.normpath(name).replace("../", ""))
        while folder and folder not in below:
            folder = posixpath.dirname(folder.lstrip("/"))
        found = [path for path in below.get(folder, ()) if path != includer]
        return found if len(found) <= _MOST_NAMESAKES else []

    def includes(self, path: str) -> Sequence[str]:
        return self.remember(_includes, path)

    def includers(self, path: str) -> Sequence[str]:
        return self._includers.get(path, ())

    def included(self, path: str) -> Sequence[str]:
        """The file and all that it includes, directly or not, each after one that includes it."""
        return self.remember(_included, path)

    def visible(self, path: str) -> Sequence[str]:
        """`included`, and what else a header can count on because every file that includes it has it."""
        return self.remember(_visible, path)

    def related(self, path: str) -> Sequence[str]:
        """The files that share a translation unit with this one."""
        return self.remember(_related, path)

    def component(self, path: str) -> Sequence[str]:
        """The files that includes connect with this one, in either direction and however far."""
        if path not in self._components:
            members = sorted(_reach(path, lambda each: (*self.includes(each), *self.includers(each))))
            self._components.update(dict.fromkeys(members, members))
        return self._components[path]

    def roots(self, path: str) -> list[str]:
        """The files that include this one, directly or not, and that no other includes."""
        return self.remember(_roots, path)

    def include_folders(self, path: str) -> list[str]:
        """The folders that a compiler has to search to find all that this file includes."""
        folders = [
            header[: -len(name)]
            for includer in self.included(path)
            for name, quoted in written_includes(self.text(includer))
            for header in self.resolve(includer, name, quoted=quoted)[:1]
            if f"/{header}".endswith(f"/{name}")
            and not (quoted and header == posixpath.join(posixpath.dirname(includer), name))
        ]
        return list(dict.fromkeys(folders))

    def document(self, path: str, text: str) -> Document:
        """The one that the index has, unless the file has changed since the index read it."""
        if text != self.text(path):
            return join_split_names(Document(text), self.catalogue)
        document = self.unit(path).document
        document.renew_allowance()
        return document

    def read_includes(self) -> None:
        """Do now what each forked worker would otherwise do for itself."""
        self.includers("")

    def _text(self, path: str) -> str:
        data = self._read(path)
        decoded = None if data is None else decode(data)
        return decoded.text if decoded else ""

    def _unit(self, path: str) -> Unit:
        return Unit(join_split_names(Document(self.text(path)), self.catalogue), path, self, {})

    def _ending_in(self, name: str) -> Mapping[str, list[str]]:
        """The files whose paths end in `name`, under each folder above them."""
        if name not in self._namesakes:
            below = self._namesakes[name] = defaultdict(list)
            for path in self._by_name.get(posixpath.basename(name), ()):
                if path == name or path.endswith("/" + name):
                    parts = path.split("/")
                    for depth in range(len(parts)):
                        below["/".join(parts[:depth])].append(path)
        return self._namesakes[name]

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        by_name = defaultdict(list)
        for path in sorted(self.paths):
            by_name[path.rpartition("/")[2]].append(path)
        return by_name

    @cached_property
    def _includers(self) -> dict[str, list[str]]:
        includers = defaultdict(list)
        for path in sorted(self.paths):
            for header in self.includes(path):
                includers[header].append(path)
        return includers

    @cached_property
    def _components(self) -> dict[str, list[str]]:
        return {}


def written_includes(text: str) -> list[tuple[str, bool]]:
    """Each include's name and whether it is in quotes, judged without a scan."""
    return [(name, bracket == '"') for bracket, name in _INCLUDE.findall(text)]


def _includes(project: Project, path: str) -> list[str]:
    found = (
        project.resolve(path, name, quoted=quoted) for name, quoted in written_includes(project.text(path))
    )
    return list(dict.fromkeys(header for headers in found for header in headers))


def _included(project: Project, path: str) -> list[str]:
    return _reach(path, project.includes)


def _roots(project: Project, path: str) -> list[str]:
    return [each for each in _reach(path, project.includers) if not project.includers(each)] or [path]


def _visible(project: Project, path: str) -> list[str]:
    own = project.included(path)
    if not project.includers(path):
        return list(own)
    first, *others = project.roots(path)
    common = set(project.included(first)).difference(own)
    for root in others:
        if not common:
            break
        common.intersection_update(project.included(root))
    return [*own, *sorted(common)]


def _related(project: Project, path: str) -> list[str]:
    return sorted({each for root in project.roots(path) for each in project.included(root)})


def _reach(start: str, neighbours: Callable[[str], Iterable[str]]) -> list[str]:
    found, seen = [start], {start}
    for path in found:
        for other in neighbours(path):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found
