"""Jupyter's own suite. The kernel has no streams, pager or "invalid" code, so those are unset."""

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

    def execute_helper(self, code, timeout=PATIENCE, **options):
        return super().execute_helper(code, timeout, **options)


class TestWelcome(jupyter_kernel_test.IopubWelcomeTests):
    kernel_name = "irefine"
    support_iopub_welcome = True
