"""These tests drive the `irefine` kernel that Jupyter finds; `install/test` installs one first."""

import pytest
from frontend import started


@pytest.fixture(scope="session")
def terminal(tmp_path_factory):
    """A file of all that the shared kernel writes to the terminal that started Jupyter."""
    return tmp_path_factory.mktemp("terminal") / "output.txt"


@pytest.fixture(scope="session")
def kernel(tmp_path_factory, terminal):
    """One kernel for every test that leaves it running, since a start takes seconds."""
    folder = tmp_path_factory.mktemp("notebook")
    with terminal.open("w") as output, started(folder, stdout=output, stderr=output) as frontend:
        yield frontend


@pytest.fixture
def cities(kernel):
    """The shared kernel, with a fresh project."""
    loaded = kernel.run("%%load --as cities\ncity,country\nlyon,FR\nköln,DE\n")
    assert loaded.reply["status"] == "ok", loaded.reply
    return kernel
