"""The rules, one topic a module. Each is registered with `@rule` and listed in `registry`."""

from hipify_py.cpp.rules.registry import Outcome, rule

__all__ = ["Outcome", "rule"]
