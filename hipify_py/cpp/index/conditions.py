"""Which branches of `#if` a build takes. The project's own macros are followed to their definitions."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from hipify_py.core.spans import Regions
from hipify_py.cpp.declarations.model import Declaration, Sort
from hipify_py.cpp.index import builds
from hipify_py.cpp.index.builds import NVCC_MACROS, Build, Vendor
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.inclusion import PERHAPS, guards_to, own_includes
from hipify_py.cpp.index.lookup import Found, exported
from hipify_py.cpp.syntax.directives import Guard
from hipify_py.cpp.syntax.expressions import UNDEFINED, UNKNOWN, Names, Value, evaluate
from hipify_py.cpp.unit import Unit, per_unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

NVIDIA, EITHER = Build(Vendor.NVIDIA), Build(Vendor.EITHER)

_NAME = re.compile(r"\b(?!defined\b)[A-Za-z_]\w*+")
_HIP_HINTS = ("HIP", "ROCM", "AMDG", "__gfx", "__GFX", "__HCC__")
_HIP_CODE = re.compile(
    r"\b(?:hip[A-Z]\w+|hip(?:blas|cub|rand|fft|sparse)|__builtin_amdgcn_)|<(?:hip|roc)\w*/"
)
_PREPROCESSOR = (Sort.MACRO, Sort.UNDEF)
_LONGEST_CHAIN = 20


def names_in(tests: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(_NAME.findall(" ; ".join(tests))))


def is_taken(unit: Unit, guards: Sequence[Guard], build: Build, offset: int) -> bool | None:
    """Whether `build` takes all of these nested branches, which stand at `offset`. None if it may."""
    return _macros(unit, build).are_taken(guards, offset)


def is_reached(unit: Unit, offset: int, some: Iterable[Build]) -> bool:
    """Whether one of these builds may compile the code at `offset`."""
    guards = unit.document.guards_at(offset)
    return any(
        is_taken(unit, guards, build, offset) is not False and is_included(unit, _spelling(build))
        for build in some
    )


def is_decided(unit: Unit, tests: Sequence[str], offset: int) -> bool:
    """Whether an `#if` tells hipcc from nvcc by itself, so that nvcc's macros in it must stay as they are."""
    if unit.settings.existing_hip == "replace":
        return False
    names = [name for name in names_in(tests) if name not in NVCC_MACROS]
    if any(builds.is_set_by_rocm(name) and name.startswith("__") and "HIP" in name for name in names):
        return True
    if "__AMDGCN__" in names or not names or not hip_context(unit):
        return "__AMDGCN__" in names
    for name in names:
        there, here = (_macros(unit, build).value(name, offset) for build in (NVIDIA, Build(Vendor.AMD)))
        if here.number and there.number == 0:
            return True
    return False


@per_unit
def hip_branches(unit: Unit) -> Regions:
    """Where the author already wrote for HIP: code that no CUDA build can reach, and some other build can."""
    context = hip_context(unit)
    if context == "only":
        return Regions([(0, len(unit.text) + 1)])
    spans = []
    for group in unit.document.conditionals if context else ():
        unit.spend(group[0].start, steps=5 * len(group) ** 2)
        tests, at = tuple(branch.test for branch in group), group[0].start
        for place, branch in enumerate(group):
            guards = [Guard(tests, place)]
            if (
                is_taken(unit, guards, NVIDIA, at) is False
                and is_taken(unit, guards, EITHER, at) is not False
            ):
                spans.append(branch.body)
    return Regions(spans)


@per_unit
def stands_for_hip(unit: Unit, name: str) -> bool:
    """Whether a macro that comes from outside the code is set in builds for HIP alone."""
    if builds.is_set_by_rocm(name) or name in builds.given_macros(unit.settings.hip_macros):
        return True
    return builds.is_hip_switch(name) or (builds.may_stand_for_hip(name) and guards_hip_code(unit, name))


class _Macros:
    """The values of macros in one build."""

    def __init__(self, unit: Unit, build: Build) -> None:
        self._unit, self._build = unit, build
        self._values: dict[tuple[str, int], Value] = {}
        self._depth = 0
        settings = unit.settings
        is_amd = build.vendor is Vendor.AMD
        self._given = builds.given_macros((*settings.build_macros, *settings.hip_macros) if is_amd else ())

    def are_taken(self, guards: Sequence[Guard], offset: int) -> bool | None:
        verdict: bool | None = True
        for tests, place in guards:
            self._unit.spend(offset, steps=10 * (place + 1) + 2 * len(tests))
            names = self._names_for(tests, offset)
            for index, test in enumerate(tests[: place + 1]):
                found = evaluate(test, names)
                if found is None:
                    verdict = None
                elif bool(found) != (index == place):
                    return False
        return verdict

    def _names_for(self, tests: Sequence[str], offset: int) -> Names:
        has_nvcc_macros = self._build.vendor is Vendor.AMD and not NVCC_MACROS.keys().isdisjoint(
            names_in(tests)
        )
        left_alone = NVCC_MACROS if has_nvcc_macros and is_decided(self._unit, tests, offset) else {}
        return lambda name: UNDEFINED if name in left_alone else self.value(name, offset)

    def value(self, name: str, offset: int) -> Value:
        unit = self._unit
        outside = self._from_outside(name)
        if name in unit.catalogued_words or name in NVCC_MACROS or builds.is_set_by_rocm(name):
            return outside
        sites = (
            [site for site in unit.document.sites(name) if site.offset < offset] if name in unit.words else []
        )
        own = [site.declaration for site in sites if site.declaration.sort in _PREPROCESSOR]
        key = name, len(own)
        if key not in self._values and self._depth < _LONGEST_CHAIN:
            self._values[key] = outside
            self._depth += 1
            try:
                self._define(key, [*macro_definitions(unit, name), *own], offset)
            finally:
                self._depth -= 1
        return self._values.get(key, UNKNOWN)

    def _define(self, key: tuple[str, int], definitions: list[Declaration], offset: int) -> None:
        """Go through the definitions in order. Their own guards see the value so far."""
        if self._values[key] == UNKNOWN and self._build != EITHER and self._is_derived(definitions, offset):
            self._values[key] = UNDEFINED
        for definition in definitions:
            if (is_sure := self.are_taken(definition.guards, offset)) is False:
                continue
            old, new = self._values[key], UNDEFINED
            if definition.sort is Sort.MACRO:
                new = Value(True, evaluate(definition.value, lambda name: self.value(name, offset)))
            if not is_sure:
                new = Value(*(one if one == other else None for one, other in zip(old, new, strict=True)))  # type: ignore[arg-type]
            self._values[key] = new

    def _is_derived(self, definitions: list[Declaration], offset: int) -> bool:
        """Whether the code sets this macro by the kind of build, and so the command line does not."""
        return bool(definitions) and all(
            definition.name not in names_in(test for guard in definition.guards for test in guard.tests)
            and self.are_taken(definition.guards, offset) is not None
            and is_taken(self._unit, definition.guards, EITHER, offset) is None
            for definition in definitions
        )

    def _from_outside(self, name: str) -> Value:
        unit, build = self._unit, self._build
        if build == EITHER:
            return UNKNOWN
        if build == NVIDIA or unit.settings.existing_hip == "replace":
            if stands_for_hip(unit, name):
                return UNDEFINED
            if build == NVIDIA:
                return UNKNOWN
        if name in self._given:
            return self._given[name]
        return builds.translated_value(name, build, unit.settings) or builds.set_by_hipcc(name, build)


@per_unit
def _macros(unit: Unit, build: Build) -> _Macros:
    return _Macros(unit, build)


@Fact
def macro_definitions(project: "Project", path: str, name: str) -> Found:
    """Those in other files, in an order of inclusion, with the guards of the includes that lead to them."""
    included = project.included(path)
    found: list[Declaration] = []
    for other in reversed(project.using(name, project.visible(path)[1:])):
        for each in project.about(other, exported, name) or ():
            if each.sort not in _PREPROCESSOR:
                continue
            # A plain definition in a file that includes this one may come after the include.
            lead = guards_to(project, path, other) if other in included else () if each.guards else (PERHAPS,)
            found.append(each._replace(guards=(*lead, *each.guards)))
    return tuple(found)


@Fact
def hip_context(project: "Project", path: str) -> str:
    """`only` for a header that only HIP branches include, `some` if HIP is mentioned in sight, or nothing."""
    includers = () if path.lower().endswith(".cu") else project.includers(path)
    alone = (
        _is_near_hip(project, each) and path in (project.about(each, _included_for_hip_alone) or ())
        for each in includers
    )
    if includers and all(alone):
        return "only"
    return "some" if _is_near_hip(project, path) else ""


def _is_near_hip(project: "Project", path: str) -> bool:
    return any(project.remember(_mentions_hip, each) for each in project.visible(path))


def _mentions_hip(project: "Project", path: str) -> bool:
    names = " ".join(project.unit(path).words)
    return any(hint in names for hint in (*_HIP_HINTS, *builds.given_macros(project.settings.hip_macros)))


def _included_for_hip_alone(unit: Unit) -> set[str]:
    includes = list(own_includes(unit))
    shared = {header for include, header in includes if include.start not in hip_branches(unit)}
    return {header for _, header in includes} - shared


@Fact
def is_included(project: "Project", path: str, build: str) -> bool:
    """False for a header whose every include is in a branch that this build never takes."""
    includers = project.includers(path)
    if not includers or path.lower().endswith(".cu"):
        return True
    return any(path not in (project.about(each, _never_included, build) or ()) for each in includers)


def _never_included(unit: Unit, spelling: str) -> set[str]:
    vendor, is_device_pass, rccl = spelling.split()
    build = Build(Vendor(vendor), is_device_pass == "device", int(rccl))
    includes = list(own_includes(unit))
    reached = {header for include, header in includes if is_reached(unit, include.start, [build])}
    return {header for _, header in includes} - reached


def _spelling(build: Build) -> str:
    return f"{build.vendor} {'device' if build.is_device_pass else 'host'} {build.rccl}"


@Fact
def guards_hip_code(project: "Project", path: str, name: str) -> bool:
    """Whether some branch that needs this macro uses HIP's API, which shows what the macro is for."""
    return project.remember(_guards_hip_code_anywhere, name)


def _guards_hip_code_anywhere(project: "Project", name: str) -> bool:
    return any(
        project.about(each, _guards_hip_code, name) for each in project.mentioning(name, project.paths)
    )


def _guards_hip_code(unit: Unit, name: str) -> bool:
    return any(
        name in branch.test
        and evaluate(branch.test, lambda other: UNDEFINED if other == name else UNKNOWN) == 0
        and _HIP_CODE.search(unit.text, *branch.body)
        for group in unit.document.conditionals
        for branch in group
    )
