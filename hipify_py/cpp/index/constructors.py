"""Whether making an object of a type runs any code."""

from typing import TYPE_CHECKING

from hipify_py.cpp.declarations.model import Declaration, Sort
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.functions import DEVICE, function_at, spaces_in
from hipify_py.cpp.index.lookup import Place, candidates
from hipify_py.cpp.index.types import Type, members, types_named, types_of
from hipify_py.cpp.unit import Unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

_FROM_LIBRARIES = ("thrust::complex", "thrust::pair", "cuda::std::complex", "cuda::std::pair")
_DEEPEST = 4
_MOST_TEMPLATES = 8


def is_constructed(unit: Unit, found: Type, depth: int = 0) -> bool:
    if "*" in found.shape or depth > _DEEPEST:
        return False
    if found.declaration is None or (scope := found.class_scope) is None:
        return found.name == "dim3" or found.name in _FROM_LIBRARIES
    declared = [each for body in members(unit, "::".join(scope)) for each in body]
    fields = [each for each in declared if each.sort is Sort.VARIABLE and "static" not in each.specifiers]
    if any(field.value for field in fields) or any(_is_at_work_on_gpu(unit, each) for each in declared):
        return True
    parts = [each for field in fields for each in types_of(unit, field, Place())]
    parts += [each for base in found.declaration.bases for each in types_named(unit, base, Place(scope[:-1]))]
    return any(is_constructed(unit, part, depth + 1) for part in parts)


def _is_at_work_on_gpu(unit: Unit, member: Declaration) -> bool:
    is_for_gpu = DEVICE in spaces_in(unit, member.specifiers) or "constexpr" in member.specifiers
    return member.sort is Sort.CONSTRUCTOR and member.builds_by_default and is_for_gpu


@Fact
def is_used_with_constructed_class(project: "Project", path: str, template: str) -> bool:
    """Whether a function that calls the template, perhaps through other templates, names such a class."""
    templates = [template]
    for name in templates:
        for user in project.using(name, project.related(path)):
            is_found, callers = project.about(user, _callers, name) or (False, [])
            if is_found:
                return True
            templates += [
                each for each in callers if each not in templates and len(templates) < _MOST_TEMPLATES
            ]
    return False


def _callers(unit: Unit, name: str) -> tuple[bool, list[str]]:
    """Whether a use of `name` stands near a class with a constructor, and the templates that use it."""
    spans, templates = set(), []
    for offset in unit.find(name):
        function = function_at(unit, offset)
        if function is None or function.node is None:
            spans.add((offset, unit.expression_end(offset, ";")))
        elif function.offset != offset:
            spans.add(function.node.span)
            templates += [function.declaration.name] if "template" in function.declaration.specifiers else []
    if any(each in unit.code_of(span) for span in spans for each in _FROM_LIBRARIES):
        return True, []
    project, words = unit.project, {word for span in spans for word in unit.words_in(span)}
    classes = {
        each for path in project.visible(unit.path) for each in project.about(path, _class_names) or ()
    }
    found = (
        each for word in sorted(classes & words) for each in candidates(unit, word) if each.sort is Sort.CLASS
    )
    return any(is_constructed(unit, Type(each.name, (), each)) for each in found), templates


def _class_names(unit: Unit) -> set[str]:
    """By the scan alone."""
    starts = (unit.skip_space(offset + len(key)) for offset, key in unit.find_all(("struct", "class")))
    names = ((start, unit.word_at(start)) for start in starts)
    return {
        name for start, name in names if name and unit.followed_by(start + len(name), ("{", ":", "final"))
    }
