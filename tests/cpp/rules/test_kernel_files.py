import pytest

from hipify_py import Settings, translate_tree
from tests.translating import write_tree

NVRTC = "#include <nvrtc.h>\n"


@pytest.fixture
def translate(tmp_path):
    def last_line_and_codes(text, **settings):
        write_tree(tmp_path / "cuda", {"main.cu": text, "kernels/twice.cu": "int x;"})
        report = translate_tree(tmp_path / "cuda", tmp_path / "hip", Settings(**settings))
        output = next((tmp_path / "hip").glob("main.*")).read_text()
        return output.splitlines()[-1], [finding.code for finding in report.findings]

    return last_line_and_codes


@pytest.mark.parametrize(
    "text",
    [
        'FILE *file = fopen("twice.cu", "r");',
        NVRTC + 'const char *path = find("../kernels/twice.cu");',
        NVRTC + '#define KERNEL FOLDER "/twice.cu"',
        NVRTC + 'const char *source = "#include \\"kernels/twice.cu\\"\\n";',
    ],
)
def test_the_name_follows_a_file_that_is_read(translate, text):
    assert translate(text) == (text.splitlines()[-1].replace("twice.cu", "twice.hip"), ["HP522"])


@pytest.mark.parametrize(
    "text",
    [
        'const char *path = "twice.cu";',
        NVRTC + 'auto path = name + ".cu";',
        NVRTC + 'auto path = format("%s.cu", name);',
    ],
)
def test_a_doubtful_name_stays_and_is_reported(translate, text):
    assert translate(text) == (text.splitlines()[-1], ["HP523"])


@pytest.mark.parametrize("string", ["main.cu", "absent.cu", "cannot open twice.cu", "twice.cuh"])
def test_labels_and_prose_are_left_alone(translate, string):
    line = f'const char *text = "{string}";'
    assert translate(NVRTC + line) == (line, [])


def test_an_include_is_renamed_once(translate):
    assert translate(NVRTC + '#include "kernels/twice.cu"') == ('#include "kernels/twice.hip"', [])


def test_nothing_changes_where_names_are_kept(translate):
    line = 'FILE *file = fopen("twice.cu", "r");'
    assert translate(line, keep_names=True) == (line, [])
