"""Runs the notebooks that are named as nbconvert does, and prints those that fail.

They share one new kernel, which saves seconds for each. Each must begin by loading its projects.
"""

import sys

import nbformat
from jupyter_client.manager import KernelManager
from nbclient.exceptions import CellExecutionError
from nbconvert.preprocessors import ExecutePreprocessor

manager = KernelManager(kernel_name="irefine")
manager.start_kernel()
try:
    for name in sys.argv[1:]:
        runner = ExecutePreprocessor(timeout=300)
        try:
            runner.preprocess(nbformat.read(name, as_version=4), km=manager)
        except CellExecutionError as error:
            print(name, error.evalue)
        finally:
            runner.kc.stop_channels()
finally:
    manager.shutdown_kernel()
