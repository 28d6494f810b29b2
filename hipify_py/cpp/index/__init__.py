"""The project index: what the files of a tree declare, joined along their includes."""
