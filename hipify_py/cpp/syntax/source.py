"""A scanned file, and the ways in which rules move around it."""

import re
import string
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from hipify_py.core.limits import MAX_NESTING, MAX_PASSES
from hipify_py.core.spans import Span
from hipify_py.cpp.syntax import scan

_STEP = 1000
"""A step in Python counts as reading this many bytes."""
_FREE_BYTES = 200_000

_WORD_CHARACTERS = frozenset(string.ascii_letters + string.digits + "_$")
_ONLY_WORDS = {point: " " for point in range(128) if chr(point) not in _WORD_CHARACTERS}
_WORD = re.compile(r"[^ ]+")
_VISIBLE = re.compile(r"\S")
_PAIRS = {"(": re.compile(r"[()]"), "[": re.compile(r"[\[\]]"), "{": re.compile(r"[{}]")}
_SEPARATOR = re.compile(r"[(\[{,]")
_PUNCTUATION = re.compile(r"[()\[\]{},;?]")
_LINE_END = re.compile(r"[\r\n]|\Z")
_STRING = re.compile(r'" *"')
# With more words than this, one pass over the file beats a search for each.
_SEARCHES_PER_PASS = 150
_SHORTEST_RARE_WORD = 5
_LONGEST_LEAD = 1000


class TooDeepError(Exception):
    """The file is past a limit that keeps the time for any input in proportion to its size."""

    def __init__(self, offset: int, reason: str = f"brackets nest more than {MAX_NESTING} deep") -> None:
        super().__init__(reason)
        self.offset = offset


class Call(NamedTuple):
    name: str
    start: int
    opening: int
    closing: int
    arguments: list[Span]


class Source:
    """`text` is the file, one character a byte; `code` is the same with all but code blanked."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.code = scan.blank(text)
        # One space longer at each end, so that " word " is found at the word's own offset.
        self._only_words = f" {self.code.translate(_ONLY_WORDS)} "
        self.words = frozenset(self._only_words.split())
        self._closers: dict[int, int | None] = {}
        self._offsets: dict[str, list[int]] = {}
        self.renew_allowance()

    def share_scan(self, other: "Source") -> None:
        """Stand for the same text as `other`, in place of `__init__`, without scanning it again."""
        self.text, self.code, self.words = other.text, other.code, other.words
        self._only_words, self._closers, self._offsets = other._only_words, other._closers, other._offsets
        self.renew_allowance()

    def renew_allowance(self) -> None:
        self._allowance = MAX_PASSES * (len(self.text) + _FREE_BYTES)

    def spend(self, offset: int, steps: int = 1, read: int = 0) -> None:
        """Account for work that tangled input could make a rule repeat without end."""
        self._allowance -= steps * _STEP + read
        if self._allowance < 0:
            raise TooDeepError(offset, "the code is too tangled to analyse in bounded time")

    def find(self, word: str, start: int = 0, end: int | None = None) -> Sequence[int]:
        """The offset of each use of the identifier `word` in code."""
        if word not in self.words:
            return []
        if word not in self._offsets:
            self._offsets[word] = list(self._search(word))
        offsets = self._offsets[word]
        if start or end is not None:
            last = len(self.code) if end is None else end - len(word)
            offsets = offsets[bisect_left(offsets, start) : bisect_right(offsets, last)]
        self.spend(start, read=50 * len(offsets))
        return offsets

    def _search(self, word: str) -> Iterator[int]:
        text, size = self._only_words, len(word)
        self.spend(0, read=len(text))
        # Most of the text is spaces, so a search skips ahead only if it is for something that has none.
        padding = "" if size >= _SHORTEST_RARE_WORD else " "
        needle, offset = f"{padding}{word}{padding}", 0
        while (offset := text.find(needle, offset)) >= 0:
            offset += len(padding)
            if text[offset - 1] == " " == text[offset + size]:
                yield offset - 1
            else:
                self.spend(offset, read=100)
            offset += size

    def find_all(self, words: Iterable[str]) -> list[tuple[int, str]]:
        """The offset and spelling of each use of any of `words`, in order."""
        present = self.words.intersection(words)
        self.prepare_to_find(present)
        return sorted([(offset, word) for word in present for offset in self.find(word)])

    def prepare_to_find(self, words: Iterable[str]) -> None:
        unsought: dict[str, list[int]] = {word: [] for word in words if word not in self._offsets}
        if len(unsought) > _SEARCHES_PER_PASS:
            for match in _WORD.finditer(self._only_words):
                if match[0] in unsought:
                    unsought[match[0]].append(match.start() - 1)
            self._offsets.update(unsought)

    def words_in(self, span: Span) -> list[str]:
        self.spend(span[0], read=20 * (span[1] - span[0]))
        return self._only_words[span[0] + 1 : span[1] + 1].split()

    def words_at(self, span: Span) -> Iterator[tuple[int, str]]:
        return (
            (word.start() - 1, word[0]) for word in _WORD.finditer(self._only_words, span[0] + 1, span[1] + 1)
        )

    def word_at(self, offset: int) -> str:
        """The word that starts at `offset`, or an empty string."""
        return self._only_words[offset + 1 : self._only_words.find(" ", offset + 1)]

    def skip_space(self, offset: int) -> int:
        """The first offset from here on that holds code."""
        visible = _VISIBLE.search(self.code, offset)
        return visible.start() if visible else len(self.code)

    def skip_space_back(self, offset: int) -> int:
        """The offset just past the last code before this one."""
        if offset > 1 and not self.code[offset - 1].isspace():
            return offset
        if offset > 1 and not self.code[offset - 2].isspace():
            return offset - 1
        while offset > 0:
            window = max(offset - 64, 0)
            if kept := len(self.code[window:offset].rstrip()):
                return window + kept
            offset = window
        return 0

    def token_before(self, offset: int) -> str:
        """The word, `::`, `->`, `##` or single character before `offset`."""
        end = self.skip_space_back(offset)
        if end and self.code[end - 1] in _WORD_CHARACTERS:
            return self._only_words[self._only_words.rfind(" ", 0, end + 1) + 1 : end + 1]
        pair = self.code[max(end - 2, 0) : end]
        return pair if pair in ("::", "->", "##") else pair[-1:]

    def is_only_tested(self, offset: int) -> bool:
        """Whether the code only asks if a macro of this name exists."""
        before = self.token_before(offset)
        if before == "(":
            before = self.token_before(self.skip_space_back(offset) - 1)
        return before in ("ifdef", "ifndef", "elifdef", "elifndef", "defined", "undef")

    def statement_start(self, offset: int) -> int:
        """The offset just past the nearest semicolon or brace before `offset`, if one is near."""
        window = max(offset - _LONGEST_LEAD, 0)
        return max(window, *(self.code.rfind(mark, window, offset) + 1 for mark in ";{}"))

    def line_of(self, offset: int) -> int:
        return self.text.count("\r" if self.newline == "\r" else "\n", 0, offset) + 1

    def followed_by(self, offset: int, prefix: str | tuple[str, ...]) -> bool:
        return self.code.startswith(prefix, self.skip_space(offset))

    def line_end(self, offset: int) -> int:
        """The end of the logical line, which takes in splices and comments."""
        end = _LINE_END.search(self.code, offset)
        assert end is not None
        return end.start()

    def closing(self, opening: int) -> int | None:
        """The offset of the bracket that closes the one at `opening`; None if none does."""
        known, code = self._closers, self.code
        if opening not in known:
            opener = code[opening]
            search = _PAIRS[opener].search
            stack, offset = [opening], opening
            while stack and (bracket := search(code, offset + 1)):
                offset = bracket.start()
                if bracket[0] != opener:
                    known[stack.pop()] = offset
                elif offset in known:  # Never walk a stretch twice.
                    offset = known[offset] or len(code)
                elif len(stack) == MAX_NESTING:
                    raise TooDeepError(offset)
                else:
                    stack.append(offset)
            known.update(dict.fromkeys(stack))
        return known[opening]

    def expression_end(self, offset: int, stops: str = ",;") -> int:
        """The offset of the first of `stops` outside brackets, or of the bracket that closes around it."""
        while mark := _PUNCTUATION.search(self.code, offset):
            self.spend(offset, read=10 * (mark.start() - offset))
            if mark[0] in stops or mark[0] in ")]}":
                return mark.start()
            offset = (self.closing(mark.start()) or len(self.code)) + 1 if mark[0] in "([{" else mark.end()
        return len(self.code)

    def split_at_commas(self, start: int, end: int) -> list[Span]:
        """The comma-separated parts of a range, without the space around them."""
        parts, offset = [], start
        self.spend(start, steps=5)
        while separator := _SEPARATOR.search(self.code, offset, end):
            offset = separator.end()
            if separator[0] == ",":
                parts.append((start, separator.start()))
                start = offset
            else:
                offset = self.closing(separator.start()) or end
        parts.append((start, end))
        trimmed = [(self.skip_space(start), self.skip_space_back(end)) for start, end in parts]
        return [(start, end) for start, end in trimmed if start < end]

    def call_at(self, start: int, name: str) -> Call | None:
        """The call, or anything else shaped `name(...)`, that starts at `start`."""
        opening = self.skip_space(start + len(name))
        if not self.code.startswith("(", opening) or (closing := self.closing(opening)) is None:
            return None
        return Call(name, start, opening, closing, self.split_at_commas(opening + 1, closing))

    def calls(self, names: Iterable[str]) -> Iterator[Call]:
        for offset, name in self.find_all(names):
            if call := self.call_at(offset, name):
                yield call

    def code_of(self, span: Span) -> str:
        self.spend(span[0], read=10 * (span[1] - span[0]))
        return self.code[span[0] : span[1]]

    def strings(self, span: Span | None = None) -> Iterator[tuple[int, str]]:
        """The offset and contents, as written, of each string literal."""
        for literal in _STRING.finditer(self.code, *(span or (0, len(self.code)))):
            yield literal.start() + 1, self.text[literal.start() + 1 : literal.end() - 1]

    @cached_property
    def newline(self) -> str:
        first = re.search(r"\r\n?|\n", self.text)
        return first[0] if first else "\n"
