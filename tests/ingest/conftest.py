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
def refusal_of(items_of, tmp_path):
    """The message with which a file is refused, without its folder."""

    def refusal_of(content, name="news", **options):
        with pytest.raises(BadFileError) as caught:
            items_of(content, name, **options)
        return str(caught.value).removeprefix(str(tmp_path))[1:]

    return refusal_of
