"""Every example notebook runs to its end, in a copy, since it may write beside itself."""

import shutil
import subprocess
from pathlib import Path

import pytest
from frontend import PATIENCE

NOTEBOOKS = Path(__file__).parents[4] / "notebooks"
NAMES = sorted({"tour.ipynb", *(path.name for path in NOTEBOOKS.glob("*.ipynb"))})


@pytest.mark.parametrize("name", NAMES)
def test_it_executes_through_nbconvert(name, tmp_path):
    notebook = shutil.copytree(NOTEBOOKS, tmp_path / "notebooks") / name
    command = ["jupyter", "nbconvert", "--execute", "--to", "html", notebook]
    done = subprocess.run(command, capture_output=True, text=True, timeout=5 * PATIENCE)
    assert done.returncode == 0, done.stderr
    assert "<table" in notebook.with_suffix(".html").read_text(encoding="utf-8")
