"""A C or C++ file as the rules see it."""

from collections import Counter
from functools import cached_property

from hipify_py.catalogue import load_catalogue
from hipify_py.core.findings import Report
from hipify_py.core.patterns import lazy_pattern
from hipify_py.core.spans import Regions
from hipify_py.cpp.facts import TreeFacts
from hipify_py.cpp.syntax import directives
from hipify_py.cpp.syntax.directives import Branch, Include, Macro
from hipify_py.cpp.syntax.expressions import reachable
from hipify_py.cpp.syntax.source import Source
from hipify_py.settings import Settings

_HIP_MACRO = lazy_pattern(
    r"(?!.*(?:NVIDIA|NVCC|HIPIFY))(?:\w*_)?(?:HIP|HIPCC|ROCM|AMDGCN|AMDGPU|(?:gfx|GFX)[0-9a-f]+)(?:_\w*)?"
)
_NEGATED_MACRO = lazy_pattern(r"(?:^|_)(?:NO|NOT|WITHOUT|DISABLE)_")
_DEVICE_WORDS = frozenset({"__global__", "__device__", "__host__", "__shared__", "threadIdx", "blockIdx"})
_HIP_HINTS = ("HIP", "ROCM", "AMDG", "__gfx", "__GFX")


class Unit(Source):
    def __init__(self, text: str, path: str, settings: Settings, facts: TreeFacts) -> None:
        super().__init__(text)
        self.path = path
        self.settings = settings
        self.facts = facts
        self.catalogue = load_catalogue(tuple(settings.mappings.items()))
        self.reports: list[Report] = []
        """What the rules before this one have found."""
        self.uses: Counter[str] = Counter()
        """How often each of the catalogue's names occurs."""
        self.declared_by_hand: set[str] = set()
        """Functions of CUDA's API that the file declares itself, to do without CUDA's headers."""

    @cached_property
    def has_device_code(self) -> bool:
        return not _DEVICE_WORDS.isdisjoint(self.words)

    @cached_property
    def constants(self) -> dict[str, int]:
        """The value of each macro and constant that the file defines once, as a plain number."""
        from hipify_py.cpp.syntax.constants import constants

        return constants(self, self.macros)

    @cached_property
    def catalogued_words(self) -> set[str]:
        return self.catalogue.known(self.words)

    @cached_property
    def includes(self) -> list[Include]:
        return list(directives.includes(self))

    @cached_property
    def macros(self) -> list[Macro]:
        return list(directives.macros(self)) if "define" in self.words else []

    @cached_property
    def conditionals(self) -> list[list[Branch]]:
        return directives.conditionals(self)

    @cached_property
    def hip_branches(self) -> Regions:
        """Where the author already wrote for HIP: branches that no CUDA build can take."""
        if "endif" not in self.words:
            return Regions()
        names = " ".join(self.words)
        if not any(hint in names for hint in _HIP_HINTS):
            return Regions()
        spans = []
        for group in self.conditionals:
            words = {word for branch in group for word in self.words_in(branch.condition)}
            if absent := [w for w in words if _HIP_MACRO.fullmatch(w) and not _NEGATED_MACRO.search(w)]:
                with_cuda = set(reachable(group, dict.fromkeys(absent)))
                spans += [branch.body for branch in group if branch not in with_cuda]
        return Regions(spans)
