import gzip
import io
import os
import tracemalloc

import pytest

from newsdb.ingest import BadFileError, read, reader, text
from tests.ingest.samples import rss


def test_a_stream_is_read_and_left_open():
    stream = io.BytesIO(b"id,time\na,\nb,2024-03-01T10:00Z\n")
    with read(stream) as items:
        assert (items.name, items.count, items.undated) == ("standard input", 2, 1)
    assert not stream.closed


def test_a_bad_last_row_is_found_before_any_item_is_given_out(refusal_of, monkeypatch):
    monkeypatch.setattr(reader, "BATCH_ITEMS", 2)
    assert "line 7" in refusal_of("id,score\n" + "a,1\n" * 5 + "z,?\n")


def test_a_change_to_the_file_after_the_check_cannot_matter(tmp_path):
    path = tmp_path / "news.csv"
    path.write_text("id\na\n")
    with read(path) as items:
        path.write_text("id\nb\n")
        assert [item.id for item in items] == ["a"]


def test_memory_does_not_grow_with_a_file_of_large_rows(tmp_path):
    path = tmp_path / "news.csv"
    path.write_text("id,body\n" + "".join(f"{n},{'x' * 500_000}\n" for n in range(50)))
    tracemalloc.start()
    try:
        with read(path) as items:
            assert sum(map(len, items.batches())) == 50
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < path.stat().st_size * 0.7


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late_in_a_file(items_of, encoding):
    content = "id,title\n" + f"a,{'x' * 1000}\n" * 300 + "z,Le café est fermé\n"
    assert items_of(content.encode(encoding))[-1].title == "Le café est fermé"


def test_an_accent_may_come_after_several_megabytes(items_of):
    content = "id,title\n" + f"a,{'x' * 100_000}\n" * 35 + "z,Le café est fermé\n"
    assert items_of(content.encode("cp1252"))[-1].title == "Le café est fermé"


def test_a_guess_is_shown_with_a_word_and_the_flag(notes_of):
    content = "id,title\na,Die Straße ist zu\n"
    assert notes_of(content.encode("cp1252")) == [
        "guessed cp1252, which gives 'Straße'; if wrong, pass --encoding"
    ]
    assert notes_of(content.encode("cp1252"), encoding="cp1252") == []
    assert notes_of(content) == notes_of(content.encode("utf-16")) == []


def test_a_declared_encoding_is_no_guess(notes_of, items_of):
    feed = ('\n<?xml version="1.0" encoding="koi8-r"?>' + rss("<title>Да</title>")).encode("koi8-r")
    assert (items_of(feed)[0].title, notes_of(feed)) == ("Да", [])


def test_a_charset_in_a_cell_is_not_obeyed(items_of):
    content = "id,title,body\na,Le café est fermé,<meta charset=koi8-r>\n"
    assert items_of(content.encode("cp1252"))[0].title == "Le café est fermé"


@pytest.mark.parametrize("form", ["id,title\na,{}\nb,{}\n", rss("<title>{}</title>", "<title>{}</title>")])
def test_a_stray_byte_in_undeclared_utf8_damages_only_itself(items_of, notes_of, form):
    content = form.format("Паром задерживается", "cut@").encode().replace(b"@", b"\xd1")
    assert [item.title for item in items_of(content)] == ["Паром задерживается", "cut\ufffd"]
    assert notes_of(content) == ["'cut\ufffd' is damaged; if the file is not utf-8, pass --encoding"]


@pytest.mark.parametrize("content", ["", " \n\n", "\ufeff"])
def test_an_empty_file_is_an_empty_poll_unless_it_should_have_a_header(items_of, refusal_of, content):
    assert items_of(content) == items_of(content, "poll.json") == []
    assert refusal_of(content, "export.csv") == "export.csv: is empty"


def test_an_encoding_can_be_named(items_of, refusal_of):
    content = "id,title\na,Да\n".encode("koi8-r")
    assert items_of(content, encoding="koi8-r")[0].title == "Да"
    assert refusal_of(content, encoding="utf-8").endswith("name its encoding with --encoding")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (gzip.compress(b"id\na\n", mtime=0), "news: is not text"),
        (b"id,title\na," + b"x" * 2**20, "news, line 2: a line may be at most 1 MiB"),
        (b'id,title\na,"' + b"x" * 1000 + (b"\n" + b"x" * 1000) * 1100, "news, line 2: a row may be at most"),
        (b"id,title\na," + b"\\" * 600_000, "news, line 2: a row must be at most 1 MiB as JSON"),
    ],
    ids=["compressed", "long line", "long row", "long as JSON"],
)
def test_what_cannot_be_stored_is_refused(refusal_of, content, message):
    assert refusal_of(content).startswith(message)


@pytest.mark.parametrize(
    ("start", "size", "limit"),
    [(b"<rss>", 2**25, "32 MiB"), (b"[{}", 2**25, "32 MiB"), (b"id\n", 2**31, "2,048 MiB")],
)
def test_an_oversized_file_is_refused_by_its_size(tmp_path, start, size, limit):
    path = tmp_path / "news"
    path.write_bytes(start + b" " * 2**21)
    os.truncate(path, size + 1)
    with pytest.raises(BadFileError, match=f"at most {limit}"), read(path):
        pass


def test_an_endless_stream_is_refused(monkeypatch):
    class Endless:
        def read(self, size):
            return b"a\n" * (size // 2)

    monkeypatch.setattr(text, "MAX_FILE_BYTES", 2**21)
    with pytest.raises(BadFileError, match="at most 2 MiB"), read(Endless()):
        pass


@pytest.mark.parametrize(("name", "reason"), [("missing.csv", "No such file"), ("", "Is a directory")])
def test_a_path_that_cannot_be_read_is_named(tmp_path, name, reason):
    with pytest.raises(BadFileError, match=f"{tmp_path.name}.*{reason}"), read(tmp_path / name):
        pass
