from hipify_py.catalogue import load_catalogue
from hipify_py.cli.report.libraries import library_named


def test_each_library_that_is_translated_has_a_row():
    catalogue = load_catalogue()
    entries = (*catalogue.names(), *catalogue.headers())
    names = {entry.library for entry in entries if entry.kind != "unsupported"}
    assert [name for name in names if library_named(name).on_amd == "-"] == []
