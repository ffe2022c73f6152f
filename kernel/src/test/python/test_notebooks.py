"""Every example notebook runs to its end, in a copy, since it may write beside itself."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from frontend import PATIENCE

NOTEBOOKS = Path(__file__).parents[4] / "notebooks"
NAMES = sorted({"tour.ipynb", *(path.name for path in NOTEBOOKS.glob("*.ipynb"))})
LEFTOVERS = shutil.ignore_patterns(".irefine-answers")


@pytest.fixture(scope="module")
def site():
    """The address of the gazetteer that services.ipynb asks."""
    command = [sys.executable, NOTEBOOKS / "gazetteer.py", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as gazetteer:
        yield gazetteer.stdout.readline().strip()
        gazetteer.terminate()


@pytest.mark.parametrize("name", NAMES)
def test_it_executes_through_nbconvert(name, tmp_path, site):
    notebook = shutil.copytree(NOTEBOOKS, tmp_path / "notebooks", ignore=LEFTOVERS) / name
    command = ["jupyter", "nbconvert", "--execute", "--to", "html", notebook]
    env = {**os.environ, "IREFINE_PARAM_site": site, "IREFINE_PARAM_rows": "100000"}
    done = subprocess.run(command, capture_output=True, text=True, timeout=5 * PATIENCE, env=env)
    assert done.returncode == 0, done.stderr
    page = notebook.with_suffix(".html").read_text(encoding="utf-8")
    assert "<table" in page
    assert "got no answer" not in page
