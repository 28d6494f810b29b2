"""What a name refers to, by C++'s rules of lookup, as far as the project's own declarations show it."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from hipify_py.cpp.declarations.document import USING_DIRECTIVE
from hipify_py.cpp.declarations.model import Declaration, Level, Path, Site, Sort, path_of
from hipify_py.cpp.declarations.reading import NAME_WRAPPERS
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.inclusion import guards_to
from hipify_py.cpp.unit import Unit, per_unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

Found = tuple[Declaration, ...]

_PREPROCESSOR = (Sort.MACRO, Sort.UNDEF)
_SCOPES = (Sort.CLASS, Sort.NAMESPACE, Sort.ENUM, Sort.ALIAS, Sort.TYPE_PARAMETER)
# How many aliases, bases and using-directives one lookup follows in a row.
_DEEPEST = 8


class Owner(Enum):
    CUDA = auto()
    """The project declares nothing that the name could mean here."""
    PROJECT = auto()
    UNKNOWN = auto()


class Meaning(NamedTuple):
    """For an unknown owner, `declarations` are those that the name may refer to."""

    owner: Owner
    declarations: Found = ()


class Place(NamedTuple):
    """Where a name is looked up from. Local names are seen only from a place with an `offset`."""

    scope: Path = ()
    offset: int | None = None
    is_certain: bool = True
    """False in a macro's body, in code that does not parse, and in a method of an unseen class."""


@Fact
def declared_elsewhere(project: "Project", path: str, name: str) -> Found:
    """A declaration in a header that is included behind an `#if` has that guard too."""
    found = (
        each._replace(guards=(*guards_to(project, path, other), *each.guards))
        for other in project.using(name, project.visible(path)[1:])
        for each in project.about(other, exported, name) or ()
        if each.sort not in _PREPROCESSOR
    )
    return tuple(dict.fromkeys(found))


@Fact
def macros_elsewhere(project: "Project", path: str, name: str) -> Found:
    others = project.using(name, project.visible(path)[1:])
    found = (each for other in others for each in project.about(other, exported, name) or ())
    return tuple(dict.fromkeys(each for each in found if each.sort is Sort.MACRO))


def exported(unit: Unit, name: str) -> Found:
    return unit.document.exported(name)


@per_unit
def candidates(unit: Unit, name: str) -> Found:
    """The declarations of `name` in every namespace and class that the file can see."""
    own = (each for each in unit.document.exported(name) if each.sort not in _PREPROCESSOR)
    return tuple(dict.fromkeys((*own, *declared_elsewhere(unit, name))))


@per_unit
def macros_named(unit: Unit, name: str) -> Found:
    own = (each for each in unit.document.exported(name) if each.sort is Sort.MACRO)
    return tuple(dict.fromkeys((*own, *macros_elsewhere(unit, name))))


def meaning(unit: Unit, offset: int, name: str) -> Meaning:
    """What the identifier at `offset` refers to. After `.` or `->` the object's type is not looked at."""
    document = unit.document
    macro = document.syntax.macro_at(offset)
    if macro and name in (macro.parameters or ()):
        return Meaning(Owner.PROJECT, (Declaration(name, Sort.VARIABLE, Level.LOCAL),))
    visible = candidates(unit, name)
    if not visible and not _locals(unit, name):
        return Meaning(Owner.CUDA)
    site = document.site_at(offset)
    if site and not site.declaration.is_using:
        return Meaning(Owner.PROJECT, (site.declaration,))
    members = tuple(each for each in visible if each.level is Level.MEMBER)
    node = document.syntax.node_at(offset)
    if unit.token_before(offset) in (".", "->") or (node and node.type == "field_identifier"):
        return Meaning(Owner.PROJECT, members) if members else Meaning(Owner.CUDA)
    place, path = place_at(unit, offset), written_path(unit, offset, name)
    if found := resolve(unit, path, place):
        return Meaning(Owner.PROJECT, found)
    if len(path) > 1 and path[0]:
        # The qualifier may be a template's parameter, or a class that is out of sight.
        inner = tuple(each for each in visible if not each.is_global)
        is_known = any(each.sort is Sort.NAMESPACE for each in resolve(unit, path[:-1], place))
        return Meaning(Owner.UNKNOWN, inner) if inner and not is_known else Meaning(Owner.CUDA)
    if place.is_certain or len(path) > 1:
        return Meaning(Owner.CUDA)
    in_unparsed_code = (
        site.declaration for site in _locals(unit, name) if site.reach[0] <= offset < site.reach[1]
    )
    doubts = (*(each for each in visible if not each.is_global), *in_unparsed_code)
    return Meaning(Owner.UNKNOWN, doubts) if doubts else Meaning(Owner.CUDA)


def written_path(unit: Unit, offset: int, name: str) -> Path:
    """The name at `offset` with the qualifiers before it."""
    if unit.token_before(offset) != "::":
        return (name,)
    node = unit.document.syntax.node_at(offset)
    start = offset
    while node and (node := node.parent) and node.type in (*NAME_WRAPPERS, "dependent_name"):
        start = node.start
    if start == offset:
        qualifier = unit.token_before(unit.skip_space_back(offset) - len("::"))
        return (qualifier if qualifier.isidentifier() else "", name)
    return path_of(unit.code_of((start, offset)) + name)


def place_at(unit: Unit, offset: int) -> Place:
    scope: Path = ()
    is_certain = unit.document.syntax.macro_at(offset) is None
    for each in unit.document.scopes_at(offset):
        if each.kind == "function" and each.names:
            named = scopes_named(unit, each.names, Place(scope))
            is_certain &= bool(named)
            scope = named[0] if named else (*scope, *each.names)
        else:
            is_certain &= each.kind != "unparsed"
            scope += each.names
    return Place(scope, offset, is_certain)


def resolve(unit: Unit, path: Path, place: Place, depth: int = 0) -> Found:
    """The project's declarations that `path` names. `using a::b;` gives way to what it brings in."""
    unit.spend(place.offset or 0, steps=5)
    if depth > _DEEPEST or not path[-1].replace(" ", "").isidentifier():
        return ()
    if len(path) == 1:
        found = _unqualified(unit, path[0], place, depth)
    else:
        scopes = scopes_named(unit, path[:-1], place, depth) if path[:-1] != ("",) else [()]
        found = _unique(each for scope in scopes for each in declared_in(unit, scope, path[-1], depth))
    return _unique(meant for each in found for meant in _brought_in(unit, each, depth))


def scopes_named(unit: Unit, path: Path, place: Place, depth: int = 0) -> list[Path]:
    """The full names of the classes and namespaces that `path` stands for."""
    scopes: list[Path] = []
    for each in resolve(unit, path, place, depth):
        if each.sort is Sort.ALIAS and path_of(each.type)[-1] != each.name:
            scopes += scopes_named(unit, path_of(each.type), place_of(each, place), depth + 1)
        elif each.sort in _SCOPES and each.sort is not Sort.TYPE_PARAMETER:
            scopes.append((*each.scope, *each.qualifier, each.name))
    return list(dict.fromkeys(scopes))


def place_of(declaration: Declaration, used_from: Place) -> Place:
    """Where the names in a declaration are looked up from."""
    return used_from if declaration.level is Level.LOCAL else Place(declaration.scope + declaration.qualifier)


def declared_in(unit: Unit, scope: Path, name: str, depth: int = 0) -> Found:
    """What a class with its bases, or a namespace with those that it uses, declares as `name`."""
    visible = [each for each in candidates(unit, name) if each.sort is not Sort.CONSTRUCTOR]
    found = tuple(each for each in visible if each.scope + each.qualifier == scope)
    if found or depth > _DEEPEST:
        return found
    inherited: list[tuple[str, Place]] = []
    if scope and any(each.level is Level.MEMBER for each in visible):
        classes = (each for each in candidates(unit, scope[-1]) if each.scope + each.qualifier == scope[:-1])
        inherited += [(base, Place(scope[:-1])) for each in classes for base in each.bases]
    if any(each.level is Level.NAMESPACE and not each.is_global for each in visible):
        directives = (each for each in candidates(unit, USING_DIRECTIVE) if each.scope == scope)
        inherited += [(each.type, Place(scope)) for each in directives if path_of(each.type)[-1] != name]
    return _through(unit, inherited, name, depth)


def _through(unit: Unit, others: Iterable[tuple[str, Place]], name: str, depth: int) -> Found:
    # A large step, so that directives which name one another's namespaces end soon.
    scopes = (scope for other, at in others for scope in scopes_named(unit, path_of(other), at, _DEEPEST - 1))
    return _unique(each for scope in scopes for each in declared_in(unit, scope, name, depth + 1))


def _unqualified(unit: Unit, name: str, place: Place, depth: int) -> Found:
    if place.offset is not None:
        if local := local_at(unit, name, place.offset):
            return (local.declaration,)
        if any(not each.is_global for each in candidates(unit, name)):
            used = (
                site for site in _locals(unit, USING_DIRECTIVE) if site.offset <= place.offset < site.reach[1]
            )
            if found := _through(
                unit, [(site.declaration.type, Place(place.scope)) for site in used], name, depth
            ):
                return found
    for length in range(len(place.scope), -1, -1):
        if found := declared_in(unit, place.scope[:length], name, depth):
            return found
    return ()


def local_at(unit: Unit, name: str, offset: int) -> Site | None:
    sites = _locals(unit, name)
    unit.spend(offset, read=100 * len(sites))
    return next((site for site in reversed(sites) if site.offset <= offset < site.reach[1]), None)


@per_unit
def _locals(unit: Unit, name: str) -> list[Site]:
    return [site for site in unit.document.sites(name) if site.declaration.level is Level.LOCAL]


def _brought_in(unit: Unit, declaration: Declaration, depth: int) -> Found:
    if declaration.is_using:
        return resolve(unit, path_of(declaration.type), Place(declaration.scope), depth + 1)
    return (declaration,)


def _unique(declarations: Iterable[Declaration]) -> Found:
    return tuple(dict.fromkeys(declarations))
