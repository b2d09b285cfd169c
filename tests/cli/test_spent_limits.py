from newsdb.cli import output


def test_an_empty_result_names_several_limits_as_they_are_typed(newsdb, db, monkeypatch):
    db.subscribe("phone", ["town"], limit=["1/h", "9/d"])
    db.add("ferry", ["town"])
    db.receive("phone")
    monkeypatch.setattr(output, "is_terminal", lambda: True)
    assert "its limit of 9/d or 1/h is spent" in newsdb("receive phone").err
