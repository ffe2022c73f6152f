"""The monthly job, as a scheduler would run it."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from frontend import PATIENCE

pytestmark = pytest.mark.slow

JOB = "monthly-job.ipynb"
HEADER = "id,city,country,status,amount\n"


def papermill(month):
    files = ["-p", "source", f"{month}.csv", "-p", "target", f"{month}'s clean.csv"]
    return ["papermill", "-l", "python", JOB, f"{month}.ipynb", *files], {}


def nbconvert(month):
    files = {"IREFINE_PARAM_source": f"{month}.csv", "IREFINE_PARAM_target": f"{month}'s clean.csv"}
    return ["jupyter", "nbconvert", "--execute", "--to", "html", "--output", month, JOB], files


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(__file__).parents[4] / "notebooks", tmp_path / "job")


def run_together(folder, *runs):
    """The exit status and the errors of each."""
    processes = [
        subprocess.Popen(
            command, cwd=folder, env=os.environ | more, stderr=subprocess.PIPE, text=True
        )
        for command, more in runs
    ]
    errors = [process.communicate(timeout=2 * PATIENCE)[1] for process in processes]
    return [process.returncode for process in processes], errors


def test_two_runs_at_once_in_one_folder_each_take_their_own_parameters(folder):
    (folder / "may.csv").write_text(HEADER + "1,lyon,fr,Pending,2\n")
    (folder / "june.csv").write_text(HEADER + "7,graz,at,SHIPPED,3\n")
    statuses, errors = run_together(folder, papermill("may"), nbconvert("june"))
    assert statuses == [0, 0], errors
    assert (folder / "may's clean.csv").read_text().endswith('\n1,Lyon,fr,pending,"Lyon, FR",2\n')
    assert (folder / "june's clean.csv").read_text().endswith('\n7,Graz,at,shipped,"Graz, AT",3\n')


def test_a_failed_check_or_a_formula_fails_the_run_before_its_export(folder):
    (folder / "may.csv").write_text(HEADER + "1,lyon,fr,Lost,2\n")
    (folder / "june.csv").write_text(HEADER + "7,=1+1,at,SHIPPED,3\n")
    statuses, errors = run_together(folder, papermill("may"), nbconvert("june"))
    assert 0 not in statuses
    assert "Cannot pass the check" in errors[0]
    assert "--for-spreadsheet" in errors[1]
    assert list(folder.glob("*clean.csv")) == []


def test_papermills_values_win_without_the_tag(folder):
    job = folder / JOB
    job.write_text(job.read_text().replace('"parameters"', '"untagged"'))
    (folder / "june.csv").write_text(HEADER + "7,graz,at,SHIPPED,3\n")
    statuses, errors = run_together(folder, papermill("june"))
    assert statuses == [0], errors
    assert "does not contain a cell with tag" in errors[0]
    assert "Graz" in (folder / "june's clean.csv").read_text()
