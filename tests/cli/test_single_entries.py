"""`mute`, `unmute`, `weigh`, `pause` and `resume` change what they are given, and nothing else."""

import pytest


def test_a_second_mute_keeps_the_first(newsdb):
    newsdb("subscribe phone --topic '*' --limit 5/d --mute bitcoin --keyword wobbles")
    said = newsdb("mute phone football --source blog --topic sport").out.splitlines()[0]
    assert said.endswith(
        "--exclude sport --mute bitcoin --mute football --keyword wobbles --exclude-source blog"
    )
    newsdb("add a --title 'Bitcoin wobbles'")
    assert newsdb("receive phone --json").ids == []
    rule = newsdb("unmute phone Bitcoin --source blog --json").objects[0]["rule"]
    assert (rule["mute"], rule["exclude"], rule["exclude_sources"]) == (["football"], ["sport"], None)
    assert newsdb("receive phone --json").ids == ["a"]


def test_weigh_sets_and_drops_single_weights(newsdb):
    newsdb("subscribe phone --topic '*' --limit 5/d --word-weight sqlite=2 --topic-weight sport=-1")
    rule = newsdb("weigh phone --word ferry=1.5 --topic sport=0 --source-weight blog=-2 --json").objects[0][
        "rule"
    ]
    assert rule["word_weights"] == {"ferry": 1.5, "sqlite": 2}
    assert (rule["topic_weights"], rule["source_weights"]) == (None, {"blog": -2})


@pytest.mark.parametrize("command", ["mute", "unmute", "weigh"])
def test_a_command_with_nothing_to_change_says_so(newsdb, command):
    newsdb("subscribe phone --topic '*' --limit 5/d")
    assert "nothing to change" in newsdb(f"{command} phone", status=2).err


def test_pause_keeps_the_rule_and_raises_no_alarm(newsdb):
    newsdb("subscribe phone --topic news")
    newsdb("add before --topic news")
    newsdb("status --check 0s", status=1)
    assert newsdb("pause phone").out == "Updated phone: --topic news\nIt is paused until `newsdb resume`.\n"
    assert "It is paused" in newsdb("subscribe phone --topic '*'").out
    newsdb("add during")
    newsdb("status --check 0s")
    assert "paused" in newsdb("status").out
    assert newsdb("receive phone --json").ids == []
    assert "no longer paused" in newsdb("resume phone").out
    assert newsdb("receive phone --json").ids == ["before"]


def test_the_flag_paused_still_means_no_topics(newsdb):
    rule = newsdb("subscribe phone --paused --json").objects[0]["rule"]
    assert (rule["topics"], rule["paused"]) == ([], False)
