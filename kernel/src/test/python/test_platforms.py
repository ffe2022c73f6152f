"""The data platforms in a default install. JUnit has them against real servers."""

import os

import pytest
from frontend import started


def test_without_its_client_hbase_says_how_to_add_it(cities):
    for cell in ("%load hbase://127.0.0.1:1/t", "%export hbase://127.0.0.1:1/t --key city"):
        assert "install/install --hbase" in cities.run(cell).reply["evalue"]


@pytest.mark.slow
def test_nothing_loads_jena_until_rdf_is_asked_for(tmp_path):
    log = tmp_path / "classes.log"
    environment = {**os.environ, "IREFINE_JAVA_OPTS": f"-Xlog:class+load:file={log.name}"}
    with started(tmp_path, env=environment) as kernel:
        kernel.run("%%load\ncity\nlyon\n").data("table")
        kernel.run("%help export\n%export out.csv").data("message")
        before = log.read_text()
        assert 'schema:name "lyon"' in kernel.run("%%rdf\ncity schema:name").data("rdf")["turtle"]
        assert "org.apache.jena" in log.read_text()
    assert "org.apache.jena" not in before
    assert "org.apache.hadoop.io.SequenceFile" not in before
