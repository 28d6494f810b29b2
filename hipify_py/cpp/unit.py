"""A C or C++ file as the rules see it: its document, and its place in a project."""

from collections.abc import Callable, Hashable
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.cpp.declarations.document import Document
from hipify_py.cpp.syntax.source import Source

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_DEVICE_WORDS = frozenset({"__global__", "__device__", "__host__", "__shared__", "threadIdx", "blockIdx"})


class Unit(Source):
    def __init__(
        self, document: Document, path: str, project: "Project", facts_used: dict[str, object]
    ) -> None:
        self.share_scan(document)
        self.document = document
        self.path = path
        self.project = project
        """For facts alone. What a rule read from it directly would go unnoticed when it changes."""
        self.settings = project.settings
        self.catalogue = project.catalogue
        self.facts_used = facts_used
        self.remembered: dict[Hashable, Any] = {}

    @cached_property
    def is_cuda_file(self) -> bool:
        return kind_of(self.path, self.settings) is FileKind.CUDA

    @cached_property
    def has_device_code(self) -> bool:
        return not _DEVICE_WORDS.isdisjoint(self.words)

    @cached_property
    def catalogued_words(self) -> set[str]:
        return self.document.known_to(self.catalogue)

    @cached_property
    def includes_cuda_header(self) -> bool:
        return any(self.catalogue.header(include.path) for include in self.document.includes)


def per_unit(
    function: Callable[Concatenate[Unit, Arguments], Result],
) -> Callable[Concatenate[Unit, Arguments], Result]:
    """Work a result out once for each unit. Callers must not change it."""

    @wraps(function)
    def remembering(unit: Unit, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        key = (function, *arguments, *keywords.items())
        if key not in unit.remembered:
            unit.remembered[key] = function(unit, *arguments, **keywords)
        result: Result = unit.remembered[key]
        return result

    return remembering
