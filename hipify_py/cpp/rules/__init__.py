"""The rules, one topic a module. Each is marked with `@rule`, and none depends on another's result."""

from hipify_py.cpp.rules.registry import Outcome, rule

__all__ = ["Outcome", "rule"]
