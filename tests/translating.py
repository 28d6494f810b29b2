"""Translating a text or a few files, and writing and reading folders."""

from hipify_py import Settings, translate_source, translate_tree


def translated(text, path="unit.cuh", **settings):
    """The output without the lines that go above it."""
    output = translate_source(text.encode(), path, Settings(one_off=True, **settings)).output.decode()
    added = output.count("\n") - text.count("\n")
    return output.split("\n", added)[-1]


def findings(text, path="unit.cuh", **settings):
    """Each finding as (line, code)."""
    translation = translate_source(text.encode(), path, Settings(**settings))
    return [(finding.line, finding.code) for finding in translation.findings]


def translate_files(folder, files, **settings):
    """Writes the files to `folder/cuda`, and translates them to `folder/hip`. Returns the report."""
    return translate_tree(write_tree(folder / "cuda", files), folder / "hip", Settings(**settings))


def write_tree(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def read_tree(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
