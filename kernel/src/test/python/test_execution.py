"""What the protocol asks of execute requests."""

from jupyter_kernel_test.msgspec_v5 import validate_message


def test_a_cell_is_bracketed_by_busy_and_idle(kernel):
    cell = kernel.run("1 + 1")
    assert cell.types == ["status", "execute_input", "execute_result", "status"]
    assert cell.broadcasts[0]["content"] == {"execution_state": "busy"}
    assert cell.content("execute_result")["execution_count"] == cell.reply["execution_count"]
    for message in cell.broadcasts:
        validate_message(message)


def test_a_refusal_is_shown_whole_and_without_a_stack_trace(cities):
    cell = cities.run("%transform City = value")
    error = cell.content("error")
    assert error["evalue"].startswith("Cannot ")
    assert 'Did you mean "city"?' in error["evalue"]
    assert error["traceback"] == error["evalue"].splitlines()
    assert cell.reply["evalue"] == error["evalue"]


def test_a_failure_aborts_the_cells_queued_behind_it_and_no_later_one(kernel):
    queued = [kernel.send("execute_request", code=code) for code in ("%nope", "1", "2")]
    info = kernel.send("kernel_info_request")
    cells = [kernel.finish(request) for request in queued]
    assert [cell.reply["status"] for cell in cells] == ["error", "aborted", "aborted"]
    assert cells[1].types == ["status", "status"]
    assert kernel.finish(info).reply["status"] == "ok"
    assert kernel.run("3").reply["execution_count"] == cells[0].reply["execution_count"] + 1


def test_the_queue_runs_on_without_stop_on_error(kernel):
    kernel.send("execute_request", code="%nope", stop_on_error=False)
    assert kernel.run("1").reply["status"] == "ok"


def test_a_silent_cell_runs_with_no_output_count_or_history(cities):
    count = cities.run("1").reply["execution_count"]
    cell = cities.run("%rename city town", silent=True, store_history=True)
    assert cell.types == ["status", "status"]
    assert cell.reply["execution_count"] == count
    tail = cities.ask("history_request", hist_access_type="tail", n=1)
    assert tail.reply["history"] == [[1, count, "1"]]
    assert cities.run("%show").data("table")["columns"] == ["town", "country"]


def test_a_cell_kept_out_of_history_shows_output_but_takes_no_count(kernel):
    count = kernel.run("1").reply["execution_count"]
    cell = kernel.run("2", store_history=False)
    assert cell.content("execute_result")["data"]["text/plain"] == "2"
    assert cell.reply["execution_count"] == count


def test_a_deleted_cell_is_forgotten_and_user_expressions_are_answered(kernel):
    kernel.run("rate = 2", metadata={"cellId": "first"})
    kernel.run("rate = 3", metadata={"cellId": "second"})
    asked = {"rate": "params.rate + 1", "sum": "%export out.csv"}
    deleting = {"cellId": "third", "deletedCells": ["second"]}
    reply = kernel.run("1", metadata=deleting, user_expressions=asked).reply
    assert reply["status"] == "ok"
    answer = {"status": "ok", "data": {"text/plain": "3"}, "metadata": {}}
    assert reply["user_expressions"]["rate"] == answer
    assert reply["user_expressions"]["sum"]["status"] == "error"
    assert set(reply["user_expressions"]["sum"]) == {"status", "ename", "evalue", "traceback"}


def test_text_beyond_ascii_comes_back_unchanged(kernel):
    cell = kernel.run('"Köln 東京 🦀"')
    assert cell.content("execute_result")["data"]["text/plain"] == "Köln 東京 🦀"


def test_half_of_a_character_is_shown_as_one_that_a_notebook_can_hold(kernel):
    cell = kernel.run('"🦀".substring(0, 1)')
    assert cell.content("execute_result")["data"]["text/plain"] == "\N{REPLACEMENT CHARACTER}"
