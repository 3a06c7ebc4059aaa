"""`linkhall export` writes the notes as the route does."""

from linkhall_service.databases import open_database
from linkhall_service.http.routes.notes import NotesQuery
from linkhall_service.operations.export import NotesOptions
from tests.notes.readers import front_matter
from tests.notes.test_book import files_of
from tests.operations.migrations.later import released_file
from tests.operations.nodes import linkhall


def test_it_has_a_flag_for_each_option_of_the_route():
    renamed = {"zone": "time_zone", "language": "lang"}
    flags = {renamed.get(name, name) for name in NotesOptions.__struct_fields__}
    assert flags == set(NotesQuery.__struct_fields__) - {"token", "member", "watch"}


def test_the_flags_reach_the_notes(tmp_path):
    open_database(database := released_file(tmp_path)).close()

    def export(*flags):
        done = linkhall("export", tmp_path / "out", "--game=rise", "--database", database, *flags)
        assert done.exit_code == 0, done.output

    export("--no-mechanics", "--emphasis", "--lang=it", "--time-zone=Europe/Rome")
    head, _ = front_matter(next((tmp_path / "out").glob("*.md")).read_text())
    assert (head["lang"], "mission" in head) == ("it", False)
    export("--format=epub", "--style=manuscript")
    book = next((tmp_path / "out").glob("*-manuscript-*.epub"))
    assert files_of(book.read_bytes())["mimetype"] == b"application/epub+zip"
