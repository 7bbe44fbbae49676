import pytest

from bedside_gateway.dialogue import Phrasebook
from bedside_packs.helplines import read_help_lines
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError
from bedside_packs.wording import PLACEHOLDER, read_wording
from bedside_text import LANGUAGES


def pack_with(folder, name, text, region="TW"):
    (folder / "pack.yaml").write_text(f"format: 1\nname: ward\nregion: {region}\n")
    (folder / name).parent.mkdir()
    (folder / name).write_text("format: 1\n" + text, encoding="utf-8")
    return Pack(folder)


def test_every_built_in_message_says_the_same_in_all_three_languages(starter):
    for name, message in read_wording(starter).messages.items():
        shapes = {
            tuple(frozenset(PLACEHOLDER.findall(text)) for text in message[language])
            for language in LANGUAGES
        }
        assert len(shapes) == 1, name


def test_a_packs_chinese_replaces_both_scripts_and_leaves_the_english(tmp_path):
    own = "messages: {thanks: {zh-Hant: 別客氣}}\nphrases: {thanks: [ta]}"
    book = Phrasebook.load(pack_with(tmp_path, "wording/ward.yaml", own))
    assert [book.say("thanks", language) for language in LANGUAGES] == [
        "別客氣",
        "别客气",
        Phrasebook.builtin().say("thanks", "en"),
    ]
    assert book.lexicon.read("ta").only("thanks")
    assert book.lexicon.read("thanks").only("thanks")


def test_a_pack_can_word_a_physical_problem_of_its_own(tmp_path):
    own = "messages: {now.stoma: {en: 'Call {emergency_number}.'}}"
    book = Phrasebook.load(pack_with(tmp_path, "wording/ward.yaml", own))
    assert book.say("now.stoma", "en") == "Call 119."


def test_wording_that_could_not_be_used_is_refused_with_every_problem(tmp_path):
    own = "messages: {thnaks: {en: Hi}, thanks: {en: 'Hi {name}'}}\nphrases: {cheering: [yay]}"
    with pytest.raises(PackError) as refused:
        read_wording(pack_with(tmp_path, "wording/ward.yaml", own))
    assert [problem.what for problem in refused.value.problems] == [
        "messages.thnaks: no such message",
        "messages.thanks: {name} has no value in this message",
        "phrases.cheering: no such meaning",
    ]


def test_a_packs_help_lines_are_added_to_the_built_in_ones(tmp_path):
    own = "lines: [{purpose: ward, number: '(02) 5550-1234', name: {en: Ward 7}}]"
    lines = Phrasebook.load(pack_with(tmp_path, "helplines/TW.yaml", own)).help_lines("en")
    assert [line.url for line in lines] == ["tel:119", "tel:0255501234", "tel:1925", "tel:1995"]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("purpose: emergency", "needs a line for support"),
        ("purpose: support, url: 'javascript:alert(1)'", "url"),
    ],
)
def test_a_region_without_usable_help_lines_is_refused(tmp_path, line, problem):
    own = f"lines: [{{{line}, number: '999', name: {{en: Help}}}}]"
    with pytest.raises(PackError, match=problem):
        read_help_lines(pack_with(tmp_path, "helplines/GB.yaml", own, region="GB"))


def test_a_number_that_yaml_would_read_as_octal_is_refused(tmp_path):
    own = "lines: [{purpose: ward, number: 0255501234, name: {en: Ward 7}}]"
    with pytest.raises(PackError, match="must be in quotes"):
        read_help_lines(pack_with(tmp_path, "helplines/TW.yaml", own))
