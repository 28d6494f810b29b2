import errno
import os

import pytest

from hipify_py.core.errors import HipifyError
from hipify_py.tree.whole_file import write_whole


def test_writes_through_a_link_and_keeps_the_mode(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.write_text("old")
    target.chmod(0o750)
    link.symlink_to("target")
    write_whole(str(link), b"new")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (True, "new", 0o750)


def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    target = tmp_path / "target"
    target.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(HipifyError, match="No space left"):
        write_whole(str(target), b"new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"target": "old"}


def test_a_pipe_is_written_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_whole(str(tmp_path / "pipe"), b"new")
    assert os.read(reader, 9) == b"new"
    os.close(reader)
