import os

import pytest

from hipify_py import Settings, check_tree, translate_tree
from tests.translating import write_tree


class Project:
    """A source tree and its output, whose reports come as sorted (file name, code) pairs."""

    def __init__(self, root):
        self.root, self.src, self.out = root, root / "src", root / "out"
        self.write({"a.c": "cudaFree(p);\n", "sub/b.h": "cudaStream_t s;\n", "notes.txt": "cudaFree\n"})

    def write(self, files):
        write_tree(self.src, files)

    def translate(self, settings=None, **options):
        self.report = translate_tree(self.src, self.out, settings or Settings(), **options)
        return self._problems()

    def check(self, settings=None, **options):
        self.report = check_tree(self.src, self.out, settings or Settings(), **options)
        return self._problems()

    def _problems(self):
        return sorted((os.path.basename(finding.path), finding.code) for finding in self.report.findings)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
