"""Facts are the only way in which one file's translation depends on other files.

A translation notes each fact that it asks for. It has to be done again exactly when an answer changes.
"""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project
    from hipify_py.cpp.unit import Unit

Answer = TypeVar("Answer")

_PACKAGE = "hipify_py.cpp."


class Fact(Generic[Answer]):
    """Decorates `function(project, path, *arguments)`, which is then called as `function(unit, *arguments)`.

    Answers are made of tuples, strings and numbers, and should hold no more than the asking file needs.
    """

    def __init__(self, function: Callable[..., Answer]) -> None:
        self._function = function
        self._name = f"{function.__module__.removeprefix(_PACKAGE)}.{function.__name__}"

    def __call__(self, unit: "Unit", *arguments: str) -> Answer:
        answer = self.answer(unit.project, unit.path, *arguments)
        unit.facts_used[" ".join((self._name, *arguments))] = answer
        return answer

    def answer(self, project: "Project", path: str, *arguments: str) -> Answer:
        return project.remember(self._function, path, *arguments)


def digest(answers: Mapping[str, object]) -> str:
    return (
        hashlib.sha256(repr(sorted(answers.items())).encode("utf-8", "surrogatepass")).hexdigest()[:16]
        if answers
        else ""
    )


def are_unchanged(project: "Project", path: str, questions: Iterable[str], earlier_digest: str) -> bool:
    """Whether the keys of an earlier `Unit.facts_used` still get the same answers."""
    try:
        return digest({question: _ask(project, path, question) for question in questions}) == earlier_digest
    except Exception:  # Translating the file meets the same trouble, and reports it.
        return False


def _ask(project: "Project", path: str, question: str) -> object:
    name, *arguments = question.split(" ", 1)
    module, _, function = name.rpartition(".")
    fact = getattr(import_module(_PACKAGE + module), function)
    return fact.answer(project, path, *arguments) if isinstance(fact, Fact) else None
