import pytest

from hipify_py.buildfiles.others import reports


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("meson.build", "project('app', 'cpp', 'cuda')"),
        ("src/meson.build", "executable('app', 'main.cu')"),
        ("configure.ac", "AC_PATH_PROG([NVCC], [nvcc])"),
        ("build.rs", 'cc::Build::new().cuda(true).file("k.cu");'),
        ("tools/make.sh", "nvcc -O3 main.cu"),
        ("SConstruct", "env.Program('app', ['main.cu'])"),
        ("setup.py", "subprocess.run(['nvcc', source])"),
    ],
)
def test_a_file_that_builds_cuda_code_is_reported_at_that_line(path, line):
    comment = "# nvcc -c a.cu\n"
    [report] = reports(f"{comment}{line}\n{line}\n", path)
    assert report.code.id == "HP701"
    assert len(comment) <= report.offset < len(comment + line)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("README.md", "nvcc main.cu"),
        ("format.sh", "clang-format -i *.cu"),
        ("run.sh", "echo nvcc -V is needed"),
        ("meson.build", "executable('app', 'main.cpp')"),
    ],
)
def test_other_files_are_not(path, text):
    assert reports(text, path) == []
