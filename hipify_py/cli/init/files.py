"""The text of the files that `init` writes."""

import json
from importlib import metadata
from urllib.parse import urlsplit

import jinja2

from hipify_py.cli.init.proposal import Proposal
from hipify_py.settings.file import FORMAT_VERSION


def settings_text(proposal: Proposal) -> str:
    return _render("hipify-py.toml.j2", version=FORMAT_VERSION, **proposal._asdict())


def workflow_text(folder: str, tests: str | None) -> str:
    """`folder` holds the settings, relative to the repository's root. `tests` is run under the emulator."""
    return _render("workflow.yml.j2", folder=folder, tests=tests, requirement=_own_requirement())


def _own_requirement() -> str | None:
    """How CI can install this very version, if it came from a public repository."""
    try:
        origin = json.loads(metadata.distribution("hipify-py").read_text("direct_url.json") or "{}")
    except (metadata.PackageNotFoundError, ValueError):
        return None
    url = urlsplit(origin.get("url", ""))
    if url.scheme != "https" or url.username or "vcs_info" not in origin:
        return None
    return f"git+{url.geturl()}@{origin['vcs_info']['commit_id']}"


def _render(template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
    )
    # JSON's strings and lists are also TOML's and YAML's.
    environment.filters["quoted"] = lambda value: json.dumps(value, ensure_ascii=False)
    # GitHub evaluates expressions even inside quotes.
    environment.filters["literal"] = lambda text: text.replace("${{", "${{ '${{' }}")
    return environment.get_template(template).render(values)
