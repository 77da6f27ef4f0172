import json

import pytest

from storage.library.lock import writing_to
from tests.support import woodcraft
from tests.support.imports import CLEAN_CSV, bgg, bgg_play


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def file(tmp_path):
    def write(text, name="plays.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def history(data):
    return json.loads(woodcraft("history", "--json", data=data).stdout)


def test_an_import_reports_what_it_added_knew_and_skipped(data, file):
    woodcraft("import", file(CLEAN_CSV), data=data)
    done = woodcraft("import", file(CLEAN_CSV + "2026-12-26,Ola,70\n2026-12-27,Ola,lots"), data=data)
    assert done.returncode == 0
    assert "added: 1, already known: 2, skipped: 1" in done.stdout
    assert "Ola: Line 7: “lots” is not a score" in done.stdout
    assert [game["winners"] for game in history(data)] == [[], ["Ola"], ["Michał"]]


def test_one_bad_file_among_several_changes_nothing(data, file):
    done = woodcraft("import", file(CLEAN_CSV), file("<plays>", "cut.xml"), data=data)
    assert (done.returncode, done.stdout, data.exists()) == (2, "", False)
    assert "cut.xml: This is not valid XML" in done.stderr


def test_a_file_with_no_woodcraft_says_so(data, file):
    done = woodcraft("import", file(bgg(bgg_play(1, [])).replace("355093", "13")), data=data)
    assert (done.returncode, history(data)) == (0, [])
    assert "no play of Woodcraft" in done.stdout


def test_ambiguous_dates_name_the_option_and_names_can_be_mapped(data, file):
    path = file("date,player,score\n01/02/2026,Ola,90")
    refused = woodcraft("import", path, data=data)
    assert (refused.returncode, "--date-order" in refused.stderr) == (2, True)
    woodcraft("import", path, "--date-order", "mdy", "--name", "Ola", "Aleksandra", data=data)
    assert [(game["date"], game["players"][0]["name"]) for game in history(data)] == [("2026-01-02", "Aleksandra")]


def test_a_dry_run_changes_nothing(data, file):
    assert "added: 2" in woodcraft("import", "--dry-run", file(CLEAN_CSV), data=data).stdout
    assert not data.exists()


def test_beside_a_running_app_export_works_and_import_waits(data, file):
    with writing_to(data):
        assert woodcraft("import", file(CLEAN_CSV), data=data).returncode == 2
        assert woodcraft("export", "--format", "csv", data=data).stdout.startswith("\ufeffdate,player,score,")


@pytest.mark.parametrize("kind", ["csv", "bgsplay", "backup"])
def test_an_export_moves_the_history_to_another_folder(data, file, tmp_path, kind):
    woodcraft("import", file(CLEAN_CSV.replace("Ola", "=1+1")), data=data)
    woodcraft("export", "--format", kind, "--output", tmp_path / "out", data=data)
    woodcraft("import", tmp_path / "out", data=tmp_path / "new")
    moved = history(tmp_path / "new")
    assert (moved, moved[0]["winners"]) == (history(data), ["=1+1"])


@pytest.mark.parametrize("output", ["absent/out.csv", "."])
def test_an_export_that_cannot_be_written_says_why(data, tmp_path, output):
    done = woodcraft("export", "--format", "csv", "--output", tmp_path / output, data=data)
    assert (done.returncode, "cannot be written" in done.stderr) == (2, True)
