import html
import re
from functools import partial

import pytest

from cuatrola_cli.pocket.front import Front
from cuatrola_cli.pocket.jobs import WorkerRunner, outcome_of
from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.values import parse_number
from cuatrola_cli.web.hosting import Job, Lane, StillWorkingError
from tests.pocket.asking import ask, request_for

_MATCH = "players: [Ana, Luis, Carmen, Pepe]\nhands:\n"
_WIN = "- winner: Ana\n"


def links_of(answer):
    found = re.findall(r'href="/pe%C3%B1a/screens(/[^"]*)"', answer["body"].decode())
    return [html.unescape(link) for link in found if "/../" not in link]


@pytest.mark.parametrize(("wins", "expected"), [(4, "in_play"), (5, "over")])
def test_the_site_is_told_whether_a_marker_is_one_to_reopen_on(tmp_path, wins, expected):
    (tmp_path / "a.yaml").write_text(_MATCH + _WIN * wins)
    front = Front(str(tmp_path))
    home = ask(front, "/")
    [marker] = [link for link in links_of(home) if link.startswith("/match/")]
    assert (home["marker"], ask(front, marker)["marker"]) == (None, expected)


def test_no_screen_speaks_of_a_laptop_or_links_outside_the_site(tmp_path):
    (tmp_path / "a.yaml").write_text(_MATCH + _WIN)
    front = Front(str(tmp_path))
    to_visit = ["/"]
    paths_seen = {"/"}
    while to_visit:
        answer = front.answer(request_for(to_visit.pop()))
        assert answer["status"] < 400
        if not answer["headers"]["Content-Type"].startswith("text/html"):
            continue
        page = re.sub(r"(?s)<script.*?</script>", "", answer["body"].decode())
        assert re.findall(r"laptop|QR|xlsx|Wi-Fi", page) == []
        assert re.findall(r'(?:href|action)="/(?!pe%C3%B1a/screens/)[^"]*', page) == []
        for link in links_of(answer):
            if link.partition("?")[0] not in paths_seen:
                paths_seen.add(link.partition("?")[0])
                to_visit.append(link)
    assert {"/files", "/backup", "/standings", "/house"} <= paths_seen


def test_a_chosen_language_is_handed_to_the_site_to_remember(tmp_path):
    front = Front(str(tmp_path))
    assert ask(front, "/?lang=gl")["remembered"] == {"lang": "gl"}
    assert ask(front, "/")["remembered"] == {}


@pytest.mark.parametrize(("is_full", "words"), [(True, "is full"), (False, "private window")])
def test_a_failure_of_storage_is_told_in_the_place_of_the_page(tmp_path, is_full, words):
    answer = Front(str(tmp_path)).refuse(request_for("/"), is_full)
    assert answer["status"] == 409
    assert words in answer["body"].decode()


def sent_and_received(runner, job):
    with pytest.raises(StillWorkingError):
        runner.result(job)
    sent = runner.take_job()
    assert sent["is_urgent"] == (job.lane is Lane.MOVES)
    runner.receive({sent["key"]: outcome_of(sent["pickled"])})
    return runner.result(job)


@pytest.mark.parametrize("lane", [Lane.MOVES, Lane.THINKING])
def test_thinking_is_never_done_in_the_worker_that_takes_taps(tmp_path, lane):
    assert sent_and_received(WorkerRunner(tmp_path), Job(lane, "en", partial(abs, -3))) == 3


def test_a_jobs_error_comes_back_as_that_error(tmp_path):
    job = Job(Lane.THINKING, "en", partial(parse_number, "many"))
    with pytest.raises(RecordError):
        sent_and_received(WorkerRunner(tmp_path), job)


def test_only_a_small_folder_is_read_without_the_second_worker(tmp_path):
    job = Job(Lane.FOLDER, "en", partial(abs, -3))
    assert WorkerRunner(tmp_path).result(job) == 3
    (tmp_path / "a.yaml").write_text(_MATCH + _WIN * 2000)
    assert sent_and_received(WorkerRunner(tmp_path), job) == 3
