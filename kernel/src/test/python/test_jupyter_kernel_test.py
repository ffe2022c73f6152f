"""Jupyter's own suite. No cell writes a stream, pages or clears output, so those checks skip."""

import jupyter_kernel_test
from frontend import PATIENCE


class TestKernel(jupyter_kernel_test.KernelTests):
    kernel_name = "irefine"
    language_name = "grel"
    file_extension = ".grel"

    completion_samples = ({"text": "%und", "matches": {"%undo"}},)
    complete_code_samples = ("1 + 1", "%history")
    incomplete_code_samples = ("value.replace(", "%%transform city")
    code_generate_error = "%no-such-magic"
    code_execute_result = (
        {"code": "6 * 7", "result": "42"},
        {"code": '"grel".toUppercase()', "result": "GREL"},
    )
    code_display_data = (
        {"code": "%%load\ncity,country\nLyon,FR", "mime": "application/vnd.irefine.table+json"},
        {"code": "%facet city", "mime": "text/html"},
    )
    code_history_pattern = "6 ? 7*"
    supported_history_operations = ("tail", "range", "search")
    code_inspect_sample = "%transform"

    @classmethod
    def setUpClass(cls):
        """Waits for Spark first, because the suite gives some messages a tenth of a second."""
        super().setUpClass()
        cls.kc.execute_interactive("%%load\ncity\nLyon", silent=True, timeout=PATIENCE)


class TestWelcome(jupyter_kernel_test.IopubWelcomeTests):
    kernel_name = "irefine"
    support_iopub_welcome = True
