"""nvcc joins the qualifiers of a function's declarations. clang takes each set for another function."""

from collections.abc import Iterator

from hipify_py.catalogue.shimset import HOST_CODE_SHIM
from hipify_py.core.edits import Edit, Need
from hipify_py.cpp.declarations.model import Declaration, Level, Site, Sort
from hipify_py.cpp.index.functions import (
    DEVICE,
    FUNCTIONS,
    GLOBAL,
    HOST,
    has_unseen_macro,
    is_same_function,
    spaces_in,
)
from hipify_py.cpp.index.redeclarations import disagreements, owner_name
from hipify_py.cpp.index.specialisations import Specialisation, specialisations, templates_named
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit


@rule()
def differing_qualifiers(unit: Unit) -> Iterator[Outcome]:
    if unit.path.endswith((".c", ".cpp", ".cc", ".cxx")) and not unit.has_device_code:
        return
    settled = set()
    for specialisation in specialisations(unit):
        for outcome in _as_its_template(unit, specialisation):
            settled.add(specialisation.offset)
            yield outcome
    for offset, others in disagreements(unit):
        site = None if offset in settled else unit.document.site_at(offset)
        if site and site.declaration.sort in FUNCTIONS and site.declaration.level is not Level.LOCAL:
            same = [each for each in others if _redeclares(unit, site, each)]
            yield from _completed(unit, site, [site.declaration, *same])


@rule({"default"})
def defaulted_members(unit: Unit) -> Iterator[Outcome]:
    """nvcc ignores the qualifiers of a defaulted member. Without them, clang infers what nvcc does."""
    for offset in unit.find("default") if unit.has_device_code else ():
        start = unit.statement_start(offset)
        head = unit.code_of((start, offset))
        if unit.token_before(offset) != "=" or any(mark in head for mark in ("::", "#", "virtual")):
            continue
        spaces = [(at, word) for at, word in unit.words_at((start, offset)) if word in (HOST, DEVICE)]
        if len(spaces) == 1:
            yield from (Edit(at, at + len(word), "") for at, word in spaces)


@rule({"__shared__"})
def shared_device_variables(unit: Unit) -> Iterator[Outcome]:
    """`__shared__` implies `__device__`, which clang refuses on a local variable."""
    for offset in unit.find(DEVICE):
        if "__shared__" in (unit.token_before(offset), unit.word_at(unit.skip_space(offset + len(DEVICE)))):
            yield Edit(offset, offset + len(DEVICE), "")


def _as_its_template(unit: Unit, specialisation: Specialisation) -> Iterator[Outcome]:
    """For nvcc it has the qualifiers of its template. clang does not find the template without them."""
    templates = templates_named(unit, specialisation.name)
    words = unit.words_in((specialisation.start, specialisation.offset))
    written = spaces_in(unit, words)
    if all(spaces_in(unit, each.qualifiers) <= written for each in templates):
        return
    owner = owner_name(unit, specialisation.offset)
    overloads = [each for each in templates if each.owner == owner]
    alike = [each for each in overloads if each.commas == specialisation.commas] or overloads
    choices = {spaces_in(unit, each.qualifiers) for each in alike}
    # The last word is the result's type, or the function's class.
    head = Declaration(specialisation.name, Sort.FUNCTION, specifiers=tuple(words[:-1]))
    if len(choices) == 1 and written <= (wanted := choices.pop()) and not has_unseen_macro(unit, head):
        yield from _added(unit, specialisation.start, wanted, written)


def _redeclares(unit: Unit, site: Site, other: Declaration) -> bool:
    function = site.declaration
    # What stands behind different branches may be meant for different compilers.
    is_beside = not function.guards or not other.guards or function.guards == other.guards
    is_overload = (
        not function.qualifier
        and not other.qualifier
        and (("template" in function.specifiers) != ("template" in other.specifiers))
    )
    return is_beside and not is_overload and is_same_function(unit, function, other)


def _completed(unit: Unit, site: Site, declarations: list[Declaration]) -> Iterator[Outcome]:
    assert site.node is not None
    has_namesakes = sum(each.is_definition for each in declarations) > 1
    if has_namesakes or site.node.has_error or any(has_unseen_macro(unit, each) for each in declarations):
        return
    spaces = {each: spaces_in(unit, each.specifiers) for each in declarations}
    wanted = frozenset[str]().union(*spaces.values())
    if DEVICE in wanted and any(not found and not each.is_definition for each, found in spaces.items()):
        wanted |= {HOST}  # A host function that is declared again for the device is for both.
    yield from _added(unit, site.node.start, wanted, spaces_in(unit, site.declaration.specifiers))


def _added(unit: Unit, offset: int, wanted: frozenset[str], written: frozenset[str]) -> Iterator[Outcome]:
    missing = sorted(wanted - written, reverse=True)
    if not missing or wanted == {HOST} or (GLOBAL in wanted and len(wanted) > 1):
        return
    if not unit.is_cuda_file and not unit.has_device_code:
        # A plain compiler may read this header too.
        missing = [f"HIPIFY_AS_{space.strip('_').upper()}" for space in missing]
        yield Need(HOST_CODE_SHIM)
    yield Edit(offset, offset, " ".join(missing) + " ")
