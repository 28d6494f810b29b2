import pytest

from hipify_py import Settings
from hipify_py.core.filekinds import kind_of
from hipify_py.cpp.index.project import Project
from hipify_py.translate import translate_in_tree

NVRTC = "#include <nvrtc.h>\n"


def translate(text, **settings):
    """The last line of main.cu and its findings' codes. In memory, since NVRTC's shims are slow to write."""
    files = {"main.cu": text.encode(), "kernels/twice.cu": b"int x;"}
    project = Project(files, files.get, Settings(**settings))
    result = translate_in_tree(files["main.cu"], "main.cu", kind_of("main.cu", project.settings), project, {})
    return result.output.decode().splitlines()[-1], [finding.code for finding in result.findings]


@pytest.mark.parametrize(
    "text",
    [
        'FILE *file = fopen("twice.cu", "r");',
        NVRTC + 'const char *path = find("../kernels/twice.cu");',
        NVRTC + '#define KERNEL FOLDER "/twice.cu"',
        NVRTC + 'const char *source = "#include \\"kernels/twice.cu\\"\\n";',
    ],
)
def test_the_name_follows_a_file_that_is_read(text):
    assert translate(text) == (text.splitlines()[-1].replace("twice.cu", "twice.hip"), ["HP522"])


@pytest.mark.parametrize(
    "text",
    [
        'const char *path = "twice.cu";',
        NVRTC + 'auto path = name + ".cu";',
        NVRTC + 'auto path = format("%s.cu", name);',
    ],
)
def test_a_doubtful_name_stays_and_is_reported(text):
    assert translate(text) == (text.splitlines()[-1], ["HP523"])


@pytest.mark.parametrize("string", ["main.cu", "absent.cu", "cannot open twice.cu", "twice.cuh"])
def test_labels_and_prose_are_left_alone(string):
    line = f'const char *text = "{string}";'
    assert translate(NVRTC + line) == (line, [])


def test_an_include_is_renamed_once():
    assert translate(NVRTC + '#include "kernels/twice.cu"') == ('#include "kernels/twice.hip"', [])


def test_nothing_changes_where_names_are_kept():
    line = 'FILE *file = fopen("twice.cu", "r");'
    assert translate(line, keep_names=True) == (line, [])
