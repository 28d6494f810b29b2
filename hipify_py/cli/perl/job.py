"""What one hipify-perl command line does to each of its files."""

import os
import re
import stat
import sys
from dataclasses import dataclass

from hipify_py.cli.perl.conversion import Conversion, convert
from hipify_py.core.errors import HipifyError
from hipify_py.settings import Settings
from hipify_py.tree.in_place import BACKUP_SUFFIX, further_backup
from hipify_py.tree.layout import is_inside
from hipify_py.tree.whole_file import read_whole, write_whole

_HIP_NAME = re.compile(rb"\bhip(?:[A-Z/]|ify)|\bHIPIFY_")


@dataclass(frozen=True, kw_only=True)
class Job:
    settings: Settings
    output: str | None
    in_place: bool
    writing: bool
    launch_calls: bool
    whitelist: list[str]
    excluded: list[str]
    """Files and folders."""

    def excludes(self, path: str) -> bool:
        if self.in_place and path.endswith(BACKUP_SUFFIX):
            return True  # A second `-inplace *` names the backups of the first.
        return any(is_inside(os.path.realpath(path), os.path.realpath(other)) for other in self.excluded)

    def run(self, path: str) -> Conversion:
        backup = path + BACKUP_SUFFIX
        # As in hipify-perl, a second run starts again from the backup.
        has_backup = self.in_place and os.path.exists(backup)
        if self.in_place and not has_backup and not os.path.isfile(path):
            raise HipifyError(f"{path} is not a file, so it cannot be translated in place")
        data = read_whole(backup if has_backup else path)
        conversion = convert(
            data,
            path,
            self.settings,
            launch_calls=self.launch_calls,
            line_markers=not self.in_place,
            whitelist=self.whitelist,
        )
        if not self.writing:
            return conversion
        if self.in_place:
            if not has_backup:
                write_whole(backup, data, stat.S_IMODE(os.stat(path).st_mode))
            elif os.path.isfile(path) and (present := read_whole(path)) not in (data, conversion.output):
                # It has been edited since the last run, or that run had other flags.
                write_whole(further_backup(path), present, stat.S_IMODE(os.stat(path).st_mode))
            write_whole(path, conversion.output)
        elif self.output:
            if os.path.isfile(self.output) and os.path.isfile(path) and os.path.samefile(path, self.output):
                raise HipifyError(f"-o names the input, {path}; use -inplace, which keeps a backup")
            if self._is_cuda_source(self.output, conversion.output):
                raise HipifyError(f"-o names {self.output}, which holds CUDA code; name another file")
            write_whole(self.output, conversion.output)
        else:
            sys.stdout.buffer.write(conversion.output)
            sys.stdout.buffer.flush()
        return conversion

    def _is_cuda_source(self, path: str, replacement: bytes) -> bool:
        """As when the shell expands `-o *.cu`. An earlier output says HIP, if it was changed at all."""
        if (
            not os.path.isfile(path)
            or (present := read_whole(path)) == replacement
            or _HIP_NAME.search(present)
        ):
            return False
        return bool(present) and convert(present, path, self.settings).output != present
