"""What the protocol asks of the five sockets, apart from running cells."""

import pytest
import zmq
from frontend import PATIENCE, started
from jupyter_client.manager import KernelManager
from jupyter_client.session import Session
from zmq.utils.monitor import recv_monitor_message

pytestmark = pytest.mark.slow


def receive(socket, session):
    assert socket.poll(PATIENCE * 1000)
    return session.recv(socket)[1]


@pytest.mark.parametrize("channel", ["shell", "control"])
def test_bad_messages_are_dropped_and_the_next_is_served(kernel, channel):
    session = kernel.client.session
    with getattr(kernel.manager, f"connect_{channel}")() as socket:
        Session(key=b"another key").send(socket, "kernel_info_request")
        Session(key=b"").send(socket, "kernel_info_request")
        socket.send_multipart([b"no delimiter"])
        not_json = [b"{"] * 4
        socket.send_multipart([b"<IDS|MSG>", session.sign(not_json), *not_json])
        good = session.send(socket, "kernel_info_request", {"from_the_future": True})
        assert receive(socket, session)["parent_header"]["msg_id"] == good["msg_id"]


def test_an_unknown_request_still_ends_with_idle(kernel):
    broadcasts = kernel.until_idle(kernel.send("teleport_request"))
    assert [message["content"]["execution_state"] for message in broadcasts] == ["busy", "idle"]


def test_a_second_subscriber_is_welcomed(kernel):
    with kernel.manager.connect_iopub() as socket:
        welcome = receive(socket, Session(key=kernel.manager.session.key))
    assert welcome["msg_type"] == "iopub_welcome"
    assert welcome["content"] == {"subscription": ""}


def test_a_client_that_reconnects_under_its_old_name_is_answered(kernel):
    session = kernel.client.session
    with kernel.manager.connect_shell(identity=b"tab") as old:
        session.send(old, "kernel_info_request")
        receive(old, session)
        with kernel.manager.connect_shell(identity=b"tab") as new:
            session.send(new, "kernel_info_request")
            assert receive(new, session)["msg_type"] == "kernel_info_reply"


def test_a_reader_that_falls_behind_loses_nothing(kernel):
    code = "#" + "x" * 10_000
    requests = [kernel.send("execute_request", code=code) for _ in range(1500)]
    kernel.next_from("shell", requests[-1])
    assert all(len(kernel.until_idle(request)) == 3 for request in requests)


def test_control_and_heartbeat_answer_while_a_cell_runs(cities):
    cell = cities.start_endless_step()
    try:
        info = cities.ask("kernel_info_request", "control")
        assert info.reply["language_info"]["name"] == "grel"
        with cities.manager.connect_hb() as heart:
            heart.send(b"ping")
            assert heart.poll(PATIENCE * 1000)
            assert heart.recv() == b"ping"
    finally:
        cities.send("interrupt_request", "control")
    assert cities.finish(cell).reply["ename"] == "Interruption"


def test_cursors_count_code_points(kernel):
    before = "# 🦀🦀🦀\n"
    code = before + "%und 2"
    reply = kernel.ask("complete_request", code=code, cursor_pos=len(before + "%und")).reply
    completed = code[: reply["cursor_start"]] + reply["matches"][0] + code[reply["cursor_end"] :]
    assert completed == before + "%undo 2"


def test_a_comm_with_an_unknown_target_is_closed(kernel):
    opened = kernel.send("comm_open", comm_id="c1", target_name="jupyter.widget", data={})
    closed = kernel.until_idle(opened)[1]
    assert (closed["msg_type"], closed["content"]["comm_id"]) == ("comm_close", "c1")
    assert kernel.ask("comm_info_request").reply == {"status": "ok", "comms": {}}


def test_the_extensions_comm_is_listed_and_answers_until_it_is_closed(cities):
    def answer(**question):
        return cities.until_idle(cities.send("comm_msg", comm_id="c2", data=question))[1]

    cities.until_idle(cities.send("comm_open", comm_id="c2", target_name="irefine", data={}))
    assert cities.ask("comm_info_request").reply["comms"] == {"c2": {"target_name": "irefine"}}
    page = answer(project="cities", looks=[{"at": "page", "offset": 1, "rows": 1}])
    assert page["content"]["data"]["looks"][0]["rows"] == [["köln", "DE"]]
    assert "has not loaded it" in answer(project="towns")["content"]["data"]["error"]

    cities.until_idle(cities.send("comm_close", comm_id="c2", data={}))
    assert answer(project="cities")["msg_type"] == "comm_close"


def test_curve_serves_a_client_with_the_key_and_turns_away_one_without(tmp_path):
    manager = KernelManager(kernel_name="irefine", transport_encryption="required")
    with started(tmp_path, manager) as kernel:
        assert kernel.run("1 + 1").content("execute_result")["data"]["text/plain"] == "2"
        with zmq.Context() as context, context.socket(zmq.DEALER) as plain:
            plain.linger = 0
            with plain.get_monitor_socket() as monitor:
                plain.connect(f"tcp://{manager.ip}:{manager.shell_port}")
                assert handshake(monitor) != zmq.EVENT_HANDSHAKE_SUCCEEDED
                plain.disable_monitor()


def handshake(monitor):
    """The event that ends a socket's first handshake."""
    while monitor.poll(PATIENCE * 1000):
        event = recv_monitor_message(monitor)["event"]
        if event not in (zmq.EVENT_CONNECT_DELAYED, zmq.EVENT_CONNECTED):
            return event
    raise TimeoutError("no handshake")
