"""What `init` and `report` say of a project that already has a back end for HIP."""

from collections.abc import Sequence


def existing_hip_notice(files: Sequence[str], *, is_kept: bool = True) -> str:
    if not files:
        return ""
    others = f" and {len(files) - 1} more file{'s' * (len(files) > 2)}" if len(files) > 1 else ""
    choice = (
        'They are kept; existing-hip = "replace" builds the translated CUDA path instead.'
        if is_kept
        else 'The translated CUDA path is built instead; existing-hip = "keep" keeps them.'
    )
    return f"The project already has a HIP back end, with branches in {files[0]}{others}. {choice}"
