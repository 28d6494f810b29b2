"""What the README and docs/ show is what the product does.

A `hip` block shows lines of the translation of the `cuda` block before it, and a `text` block with a finding
shows what that source draws. docs/reference/findings.md is checked by tests/core/test_examples.py.
"""

import re
from pathlib import Path
from typing import NamedTuple

import click
import pytest

from hipify_py import load_settings, translate_source
from hipify_py.cli import main
from hipify_py.cli.formats.text import render

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FINDING = re.compile(r"^(\S+):\d+:\d+: \w+: .* \[(HP\d+)\]$", re.MULTILINE)
FROM_THE_COMPILER = {"HP204", "HP205", "HP206", "HP207"}


class Block(NamedTuple):
    language: str
    text: str
    source: str  # The last CUDA block before this one.


def blocks(wanted):
    found = []
    for page in PAGES:
        markdown, source = page.read_text(encoding="utf-8"), ""
        for fenced in FENCED.finditer(markdown) if page.name != "findings.md" else ():
            block = Block(fenced[1], fenced[2], source)
            if wanted(block):
                line = markdown.count("\n", 0, fenced.start()) + 1
                found.append(pytest.param(block, id=f"{page.name}:{line}"))
            source = block.text if block.language == "cuda" else source
    assert found
    return found


def missing_lines(shown, real):
    """The lines of `shown` that `real` does not have in the same order."""
    remaining = [line.strip() for line in real.splitlines()]
    missing = []
    for line in filter(None, map(str.strip, shown.splitlines())):
        if line in remaining:
            del remaining[: remaining.index(line) + 1]
        elif line not in ("...", "// ..."):
            missing.append(line)
    return missing


def shows_a_finding(block):
    finding = block.language == "text" and FINDING.search(block.text)
    return finding and finding[2] not in FROM_THE_COMPILER


@pytest.mark.parametrize("block", blocks(lambda block: block.language == "hip"))
def test_translations_are_real(block):
    output = translate_source(block.source.encode(), "example.cu").output.decode()
    assert missing_lines(block.text, output) == [], output


@pytest.mark.parametrize("block", blocks(shows_a_finding))
def test_findings_are_real(block):
    printed = render(translate_source(block.source.encode(), FINDING.search(block.text)[1]).findings)
    assert missing_lines(block.text, printed) == [], printed


@pytest.mark.parametrize("block", blocks(lambda block: block.language == "toml"))
def test_settings_load(block, tmp_path):
    name = "pyproject.toml" if re.search(r"^\[(tool\.|build-system)", block.text, re.M) else "hipify-py.toml"
    (tmp_path / name).write_text(block.text)
    is_for_us = name == "hipify-py.toml" or "[tool.hipify-py" in block.text
    assert (load_settings(tmp_path) != load_settings(Path("/"))) == is_for_us


def test_commands_and_their_flags_exist():
    unknown = []
    for page in PAGES:
        used = re.findall(r"(?:^|[`$|] ?|=\S+ )hipify-py ([a-z]+)\b([^`#\n]*)", page.read_text("utf-8"), re.M)
        for name, rest in used:
            command = main.get_command(click.Context(main), name)
            flags = re.findall(r"(?<!\S)--?[a-zA-Z][\w-]*", re.sub(r"\".*?\"|'.*?'| -- .*", "", rest))
            known = {flag for option in command.params for flag in option.opts} if command else set()
            if command:
                unknown += [(page.name, name, flag) for flag in flags if flag not in {*known, "--help"}]
            elif flags:
                unknown.append((page.name, name))
    assert unknown == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    prose = re.sub("`[^`\n]*`", "", FENCED.sub("", page.read_text(encoding="utf-8")))
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = [
        (path, anchor)
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    assert set(others) - {path for path, _ in links(readme)} == set()


def test_the_readmes_figures_come_from_the_pages():
    def figures(page):
        prose = FENCED.sub("", page.read_text(encoding="utf-8"))
        return set(re.findall(r'(?<![\w."])\d[\d,.]*\d\b', prose))

    readme, *others = PAGES
    assert figures(readme) - set().union(*map(figures, others)) == set()
