"""A C or C++ file on its own: its directives, its syntax and its declarations."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from hipify_py.catalogue import Catalogue
from hipify_py.cpp.declarations.model import Declaration, Level, Site, Sort
from hipify_py.cpp.declarations.reading import Scope, read_site, scopes_around
from hipify_py.cpp.syntax import directives
from hipify_py.cpp.syntax.directives import Branch, Guard, Include, Macro
from hipify_py.cpp.syntax.launches import Launch, launches
from hipify_py.cpp.syntax.source import Source
from hipify_py.cpp.syntax.tree import Node, SyntaxTree

USING_DIRECTIVE = "using"
"""`using namespace x;` counts as the declaration of an alias with this name."""

_AFTER_A_DECLARED_NAME = re.compile(r"\s*+(?:[(;,=\[\]{)}>]|::?|final\b|<|\Z|(?<=[\r\n])#)")
_BEFORE_AN_EXPRESSION = frozenset(
    {"return", "else", "do", "case", "throw", "new", "delete", "sizeof", "goto"}
)
_LONGEST_MACRO = 2000


class Document(Source):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._known: set[str] | None = None
        self._site_at: dict[int, Site | None] = {}
        self._sites: dict[str, list[Site]] = {}

    @cached_property
    def includes(self) -> list[Include]:
        return list(directives.includes(self))

    @cached_property
    def macros(self) -> list[Macro]:
        return list(directives.macros(self)) if "define" in self.words else []

    @cached_property
    def conditionals(self) -> list[list[Branch]]:
        return directives.conditionals(self) if "endif" in self.words else []

    @cached_property
    def launches(self) -> list[Launch]:
        return list(launches(self))

    @cached_property
    def syntax(self) -> SyntaxTree:
        return SyntaxTree(self, self.macros, self.conditionals)

    def known_to(self, catalogue: Catalogue) -> set[str]:
        if self._known is None:
            self._known = catalogue.known(self.words)
        return self._known

    def guards_at(self, offset: int) -> tuple[Guard, ...]:
        """The branches around `offset`, the outermost first. The file's include guard is none of them."""
        starts, guards = self._guards
        return guards[bisect_right(starts, offset) - 1]

    def scopes_at(self, offset: int) -> list[Scope]:
        if node := self.syntax.node_at(offset):
            return scopes_around(node)
        return [Scope("unparsed")] if self.syntax.block_at(offset).parent else []

    def site_at(self, offset: int) -> Site | None:
        """The declaration whose name starts at `offset`, macros aside."""
        if offset not in self._site_at:
            self.spend(offset, steps=50)
            node = self.syntax.node_at(offset)
            site = read_site(node) if node and node.start == offset else None
            self._site_at[offset] = site and self._placed(site)
        return self._site_at[offset]

    def sites(self, name: str) -> list[Site]:
        """Every declaration of `name`, in order."""
        if name not in self._sites:
            if name not in self.words:
                return []
            found = self._using_directives() if name == USING_DIRECTIVE else self._declarations_of(name)
            self._sites[name] = sorted([*found, *self._macro_sites(name)], key=lambda site: site.offset)
        return self._sites[name]

    def exported(self, name: str) -> tuple[Declaration, ...]:
        """The declarations of `name` that a file which includes this one can see."""
        return tuple(
            site.declaration for site in self.sites(name) if site.declaration.level is not Level.LOCAL
        )

    def members(self, owner: Node) -> list[Site]:
        """What the body of a class declares, in order."""
        body = owner.field("body")
        if body is None:
            return []
        block = self.syntax.block_at(body.start + 1)
        self.spend(body.start, read=100 * (body.end - body.start))
        edges = [
            body.start,
            *(edge for child in block.children for edge in (child.start, child.end)),
            body.end,
        ]
        spans = zip(edges[::2], edges[1::2], strict=True)
        sites = (self.site_at(offset) for span in spans for offset, _ in self.words_at(span))
        return [site for site in sites if site and site.declaration.level is Level.MEMBER]

    def may_declare(self, offset: int, name: str) -> bool:
        """False where the tokens on either side show that a name is only used. This saves most parsing."""
        after = _AFTER_A_DECLARED_NAME.match(self.code, offset + len(name))
        if after is None:
            return False
        before, following = self.token_before(offset), after[0].strip()
        if following == "::":
            return before == "namespace"
        if following == "<":
            return before in ("struct", "class")
        if before == ",":
            return following not in ("(", ")") and not self._is_among_arguments(offset)
        if before in ("{", "["):
            return following in (",", "=", "}", "]") and ("enum" if before == "{" else "auto") in self.words
        if before == "}":
            return following != "("
        if before == "::":
            return following in ("(", ";", "{", "=")
        if before == "*" and following == "(" and self._ends_in_a_value(self.skip_space_back(offset) - 1):
            return False
        return before in ("*", "&", ">") or (before.isidentifier() and before not in _BEFORE_AN_EXPRESSION)

    def _declarations_of(self, name: str) -> Iterator[Site]:
        for offset in self.find(name):
            if self.may_declare(offset, name) and (site := self.site_at(offset)):
                yield site

    def _ends_in_a_value(self, offset: int) -> bool:
        """Whether what stands before `offset` is plainly an expression, and so no type."""
        before = self.token_before(offset)
        line = self.code[max(offset - 200, 0) : offset].rpartition("\n")[2]
        return before == "]" or before[:1].isdigit() or "=" in line.rpartition(";")[2].rpartition(">")[2]

    def _is_among_arguments(self, offset: int) -> bool:
        window = max(offset - 1000, 0)
        start = max(window, *(self.code.rfind(mark, window, offset) for mark in ";{"))
        return self.code.count("(", start, offset) > self.code.count(")", start, offset)

    def _placed(self, site: Site) -> Site:
        declaration = site.declaration._replace(guards=self.guards_at(site.offset))
        macro = self.syntax.macro_at(site.offset)
        if macro is None or declaration.level is Level.LOCAL:
            return site._replace(declaration=declaration)
        # What a macro declares lies wherever the macro is used.
        return site._replace(declaration=declaration._replace(level=Level.LOCAL), reach=macro.body)

    def _using_directives(self) -> Iterator[Site]:
        for offset in self.find("using"):
            node = (
                self.syntax.node_at(offset) if self.followed_by(offset + len("using"), "namespace") else None
            )
            if node and node.type == "using_declaration":
                scopes, around = scopes_around(node), node.parent
                level = Level.LOCAL if around and around.type == "compound_statement" else Level.NAMESPACE
                scope = tuple(name for each in scopes for name in each.names)
                declaration = Declaration(
                    USING_DIRECTIVE, Sort.ALIAS, level, scope, type=node.children[-1].text
                )
                yield self._placed(Site(declaration, offset, node, reach=around.span if around else (0, 0)))

    def _macro_sites(self, name: str) -> Iterator[Site]:
        for macro in self._macros_by_name.get(name, ()):
            body = " ".join(self.code_of(macro.body).split())[:_LONGEST_MACRO]
            guards = self.guards_at(macro.name_start)
            declaration = Declaration(
                name, Sort.MACRO, parameters=macro.parameters, value=body, guards=guards
            )
            yield Site(declaration, macro.name_start)
        for offset in self.find(name) if "undef" in self.words else ():
            if self.token_before(offset) == "undef":
                yield Site(Declaration(name, Sort.UNDEF, guards=self.guards_at(offset)), offset)

    @cached_property
    def _macros_by_name(self) -> dict[str, list[Macro]]:
        by_name = defaultdict(list)
        for macro in self.macros:
            by_name[macro.name].append(macro)
        return by_name

    @cached_property
    def _guards(self) -> tuple[list[int], list[tuple[Guard, ...]]]:
        """The offsets at which the guards change, and what they are from there on."""
        changes: list[tuple[int, Guard | None]] = []
        for group in self.conditionals:
            if not directives.is_include_guard(self, group):
                tests = tuple(branch.test for branch in group)
                for index, branch in enumerate(group):
                    changes += (branch.body[0], Guard(tests, index)), (branch.body[1], None)
        starts: list[int] = [0]
        guards: list[tuple[Guard, ...]] = [()]
        for offset, guard in sorted(changes, key=lambda change: (change[0], change[1] is None)):
            starts.append(offset)
            guards.append((*guards[-1], guard) if guard else guards[-1][:-1])
        return starts, guards
