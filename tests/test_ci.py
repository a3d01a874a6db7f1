"""The checks of other versions leave no library out."""

import re
import tomllib

from tests.helpers import ROOT


def test_the_library_tests_name_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = [*project["dependencies"], *project["optional-dependencies"]["rtl"]]
    rows = re.findall(r"(?m)^(tests/\S+) +# (.+)", (ROOT / ".ci" / "library-tests.txt").read_text("utf-8"))
    named = {name for _, names in rows for name in names.split(", ")}
    assert named == {re.match(r"[\w-]+", each)[0] for each in needed}
    assert [path for path, _ in rows if not (ROOT / path).is_file()] == []
