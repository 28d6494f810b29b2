"""Names of the catalogue that a project declares itself.

Such a name can keep its spelling only if every use of it can be told from CUDA's. Where that is in doubt, as
when it passes through a macro, its declaration is renamed along with all of its uses, which keeps the meaning
too.
"""

from hipify_py.catalogue import CUSTOM, Entry, Kind
from hipify_py.cpp.declarations.model import Declaration, Level, Sort, path_of
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.inclusion import guards_to
from hipify_py.cpp.index.lookup import Owner, exported, macros_named, meaning
from hipify_py.cpp.index.project import Project, written_includes
from hipify_py.cpp.unit import Unit

WARP_SIZE = "warpSize"
"""CUDA has a field of this name too, so the project's members cannot be renamed along with the built-in."""


@Fact
def own_names(project: Project, path: str) -> tuple[tuple[str, bool], ...]:
    """Those that this file mentions, each with whether the project's own uses keep their spelling."""
    declarers: dict[str, list[str]] = {}
    for other in project.visible(path):
        for name in project.about(other, declared_names) or ():
            declarers.setdefault(name, []).append(other)
    words = project.unit(path).words if declarers else frozenset()
    return tuple(
        (name, all(project.remember(_keeps_spelling, other, name) for other in declarers[name]))
        for name in sorted(declarers.keys() & words)
    )


@Fact
def macros_with_warp_size(project: Project, path: str) -> tuple[str, ...]:
    """If the project has a `warpSize` of its own in sight, this file's macros that have the bare name."""
    files = project.using(WARP_SIZE, project.visible(path))
    if not any(project.about(each, exported, WARP_SIZE) for each in files):
        return ()
    found = (project.about(each, _macros_with_warp_size) or () for each in project.visible(path))
    return tuple(sorted({name for names in found for name in names} & project.unit(path).words))


def _macros_with_warp_size(unit: Unit) -> list[str]:
    bare = (offset for offset in unit.find(WARP_SIZE) if unit.token_before(offset) not in (".", "->", "::"))
    macros = filter(None, map(unit.document.syntax.macro_at, bare))
    return [macro.name for macro in macros if WARP_SIZE not in (macro.name, *(macro.parameters or ()))]


@Fact
def is_defined_in_tree(project: Project, path: str, name: str) -> bool:
    """Whether some file defines a function of this name."""
    return any(
        project.about(other, _defines_function, name) for other in project.mentioning(name, project.paths)
    )


def declared_names(unit: Unit) -> list[str]:
    """The catalogue's names and namespaces that the file declares, or defines as macros."""
    entries = filter(None, map(unit.catalogue.name, unit.catalogued_words))
    names = {entry.name for entry in entries if entry.kind is not Kind.SAME and entry.library != CUSTOM}
    names |= unit.catalogue.namespaces & unit.words
    unit.prepare_to_find(names)
    return [
        name
        for name in sorted(names)
        if any(site.declaration.sort is not Sort.UNDEF for site in unit.document.sites(name))
    ]


def is_prototype(declaration: Declaration) -> bool:
    """Whether this is a copy of CUDA's own declaration of a function, if its name is one of CUDA's."""
    return (
        declaration.sort is Sort.FUNCTION
        and not declaration.is_definition
        and not declaration.qualifier
        and (declaration.level is Level.LOCAL or not declaration.scope)
    )


def _defines_function(unit: Unit, name: str) -> bool:
    return any(each.sort is Sort.FUNCTION and each.is_definition for each in unit.document.exported(name))


def _keeps_spelling(project: Project, path: str, name: str) -> bool:
    """For the declarations of `name` in the file `path`."""
    declarations = project.about(path, _declarations, name) or []
    users = project.using(name, project.related(path))
    entry = project.catalogue.name(name)
    if entry is None:
        return all(each.sort is not Sort.MACRO for each in declarations)  # A namespace: see `rules/names.py`.
    if not all(_can_stand_alone(project, path, each, entry) for each in declarations):
        return False
    if any(each.is_global for each in declarations):
        return all(path in project.visible(user) and not guards_to(project, user, path) for user in users)
    if any(project.about(user, _passes_through_macro, name) for user in users):
        return False
    is_local = all(each.level is Level.LOCAL for each in declarations)
    unaware = () if is_local else (user for user in users if path not in project.visible(user))
    return not any(project.about(user, _is_accessed, name) for user in unaware) and (
        name == WARP_SIZE or not any(project.about(user, _is_in_doubt, name) for user in users)
    )


def _declarations(unit: Unit, name: str) -> list[Declaration]:
    return [site.declaration for site in unit.document.sites(name) if site.declaration.sort is not Sort.UNDEF]


def _can_stand_alone(project: Project, path: str, declaration: Declaration, entry: Entry) -> bool:
    """False if the declaration may be a copy of CUDA's own, or an overload of it."""
    if declaration.sort is Sort.MACRO or declaration.is_using or not _is_api_spelling(entry):
        return False
    if not declaration.is_certain:
        return False
    if declaration.level is Level.MEMBER:
        return True
    if declaration.sort is Sort.FUNCTION and declaration.qualifier:
        return True  # The definition follows the member's declaration.
    if declaration.level is Level.LOCAL and declaration.sort is not Sort.FUNCTION:
        return True
    has_own_driver = entry.library == "driver" and bool(project.about(path, _declares_driver_status))
    if declaration.sort is Sort.FUNCTION and declaration.scope:
        # It may overload CUDA's by way of `using`, so it is renamed unless its new name is taken.
        return any(
            each.scope == declaration.scope for each in project.about(path, exported, entry.target) or ()
        )
    if declaration.sort is Sort.FUNCTION:
        is_private = entry.library == "driver" and "static" in declaration.specifiers
        return declaration.is_global and not declaration.guards and (has_own_driver or is_private)
    # As `struct cudaDeviceProp;` and `typedef struct CUstream_st *cudaStream_t;`, which both name CUDA's
    # types.
    is_cudas_type = not declaration.is_definition and declaration.sort in (Sort.CLASS, Sort.ENUM)
    target = path_of(declaration.type)[-1] if declaration.sort is Sort.ALIAS else declaration.name
    is_cudas_type |= target != declaration.name and project.catalogue.name(target) is not None
    if is_cudas_type and not has_own_driver:
        return False
    # What stands behind an `#if` may be a stand-in for CUDA's, which other builds get.
    return not declaration.is_global or (
        not declaration.guards and (has_own_driver or not is_near_api_copy.answer(project, path))
    )


def _is_api_spelling(entry: Entry) -> bool:
    """False for the fields of CUDA's structs, which cannot be told from the project's by their scope."""
    return entry.kind is not Kind.RENAME or entry.target.lower().lstrip("_").startswith(
        ("hip", "roc", "make_")
    )


@Fact
def is_near_api_copy(project: Project, path: str) -> bool:
    """Whether a file that shares a translation unit with this one declares CUDA's functions by hand."""
    return any(project.about(other, _declares_api) for other in project.related(path))


def _declares_api(unit: Unit) -> bool:
    names = unit.project.about(unit.path, declared_names) or ()
    return any(is_prototype(site.declaration) for name in names for site in unit.document.sites(name))


def _declares_driver_status(unit: Unit) -> bool:
    """nvcc includes no header of the driver API by itself, so a project may declare all of it. HIP's does."""
    return any(each.is_global and not each.guards for each in unit.document.exported("CUresult"))


def _passes_through_macro(unit: Unit, name: str) -> bool:
    for offset in unit.find(name):
        if unit.document.syntax.macro_at(offset):
            return True
        is_argument = unit.token_before(offset) in ("(", ",") and unit.followed_by(
            offset + len(name), (")", ",")
        )
        if is_argument and name != WARP_SIZE:
            node = unit.document.syntax.node_at(offset)
            brackets = (
                next((each for each in node.ancestors() if each.text.startswith("(")), None) if node else None
            )
            callee = unit.token_before(brackets.start) if brackets else ""
            if not callee or callee.isupper() or (callee.isidentifier() and macros_named(unit, callee)):
                return True
    return False


def _is_accessed(unit: Unit, name: str) -> bool:
    return any(unit.token_before(offset) in (".", "->", "::") for offset in unit.find(name))


def _is_in_doubt(unit: Unit, name: str) -> bool:
    return any(meaning(unit, offset, name).owner is Owner.UNKNOWN for offset in unit.find(name))


@Fact
def includes_library(project: Project, path: str, library: str) -> bool:
    """Whether any file of the tree includes a header of one of NVIDIA's libraries."""
    return library in project.remember(_included_libraries)


def _included_libraries(project: Project) -> set[str]:
    names = {name for path in project.paths for name, _ in written_includes(project.text(path))}
    return {entry.library for name in names if (entry := project.catalogue.header(name))}


@Fact
def own_headers(project: Project, path: str) -> tuple[str, ...]:
    """The file's quoted includes that are the project's own headers, though CUDA has one of the same name."""
    names = (name for name, quoted in written_includes(project.text(path)) if quoted)
    namesakes = project.remember(_namesakes_of_headers)
    return tuple(name for name in names if any(own == name or own.endswith("/" + name) for own in namesakes))


def _namesakes_of_headers(project: Project) -> list[str]:
    return [path for path in project.all_paths if project.catalogue.could_be_header(path)]


@Fact
def is_in_whole_tree(project: Project, path: str) -> bool:
    return project.whole_tree
