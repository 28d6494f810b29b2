"""Whether a project already has a back end for HIP."""

from hipify_py.cpp.index.conditions import hip_branches, hip_context
from hipify_py.cpp.index.project import Project
from hipify_py.cpp.unit import Unit


def files_with_hip_branches(project: Project) -> list[str]:
    near_hip = (path for path in sorted(project.paths) if hip_context.answer(project, path))
    return [path for path in near_hip if project.about(path, _has_hip_code)]


def _has_hip_code(unit: Unit) -> bool:
    return any(unit.words_in(span) for span in hip_branches(unit))
