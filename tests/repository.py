"""A real git repository to try the commands in."""

import contextlib
import subprocess

from click.testing import CliRunner

from hipify_py.cli import main
from tests.translating import write_tree

CUDA = "void f() { cudaFree(0); }\n"
SETTINGS = 'source = "src"\noutput = "hip"\n'


class Repository:
    def __init__(self, root):
        self.root = root

    @classmethod
    def made(cls, root, files):
        root.mkdir()
        repository = cls(root)
        repository.git("init", "-q", "-b", "main")
        repository.write(files)
        return repository

    def write(self, files):
        write_tree(self.root, files)

    def git(self, *arguments, check=True):
        command = ["git", "-c", "protocol.file.allow=always", *map(str, arguments)]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True, check=check).stdout

    def commit(self):
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "Change")

    def publish(self):
        """Translate, and commit everything."""
        self.passes("translate")
        self.commit()

    def clone(self, *options):
        self.git("clone", "-q", *options, ".", "../clone")
        return Repository(self.root.with_name("clone"))

    def run(self, *arguments, folder="."):
        with contextlib.chdir(self.root / folder):
            return CliRunner().invoke(main, arguments, catch_exceptions=False)

    def passes(self, *arguments, **options):
        result = self.run(*arguments, **options)
        assert result.exit_code == 0, result.output
        return result.output

    def outputs(self):
        """The files of `hip/` that are mirrored from the source."""
        paths = (
            path.relative_to(self.root / "hip") for path in (self.root / "hip").rglob("*") if path.is_file()
        )
        return sorted(str(path) for path in paths if not str(path).startswith("hipify-"))
