import io

import pytest

from newsdb.ingest import BadFileError, Options, read


@pytest.fixture
def items_of(tmp_path):
    """Save text or bytes as a file and read it."""

    def items_of(content, name="news", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with read(path, Options(**options)) as items:
            return list(items)

    return items_of


@pytest.fixture
def notes_of():
    """What the user is told about a file that is read all the same."""

    def notes_of(content, **options):
        with read(
            io.BytesIO(content if isinstance(content, bytes) else content.encode()), Options(**options)
        ) as f:
            return f.notes

    return notes_of


@pytest.fixture
def refusal_of(items_of, tmp_path):
    """The message with which a file is refused, without its folder."""

    def refusal_of(content, name="news", **options):
        with pytest.raises(BadFileError) as caught:
            items_of(content, name, **options)
        return str(caught.value).removeprefix(str(tmp_path))[1:]

    return refusal_of
