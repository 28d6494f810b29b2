import json

from hipify_py.toolchain.mirror import files_under, mirror


def test_only_what_changed_is_touched_and_only_ours_is_removed(tmp_path, write):
    write({"from/same": "1", "from/changed": "1", "from/sub/gone": "1", "to/theirs": "1"})
    source, destination = tmp_path / "from", tmp_path / "to"
    mirror(dict(files_under(source)), destination)
    before = (destination / "same").stat().st_ino
    write({"from/changed": "2"})
    (source / "sub/gone").unlink()
    mirror(dict(files_under(source)), destination)
    contents = {name: path.read_text() for name, path in files_under(destination)}
    assert contents == {".gitignore": "*\n", "changed": "2", "same": "1", "theirs": "1"}
    assert (destination / "same").stat().st_ino == before


def test_a_crafted_record_removes_nothing_outside(tmp_path, write):
    record = {"files": ["../kept", str(tmp_path / "kept"), "link/kept", 1]}
    write({"kept": "1", "to/.hipify-build.json": json.dumps(record)})
    (tmp_path / "to/link").symlink_to(tmp_path)
    mirror({}, tmp_path / "to")
    assert (tmp_path / "kept").exists()
