from pathlib import Path

from hipify_py import translate_source
from hipify_py.cpp.rules import registry


def test_the_order_of_the_rules_changes_nothing(monkeypatch):
    sources = [path.read_bytes() for path in sorted(Path(__file__).parents[2].glob("cases/*/input.cu"))]
    assert sources
    forwards = [translate_source(source) for source in sources]
    rules = registry.all_rules()
    monkeypatch.setattr(registry, "all_rules", lambda: rules[::-1])
    assert [translate_source(source) for source in sources] == forwards
