import pytest

from bedside_clarifier.mentions import Interpreter
from bedside_packs.vocabulary import load_vocabulary

PHASES = ("before_surgery", "after_surgery", "chemoradiation", "survivorship")
SYMPTOMS = ("swallowing", "dry_mouth", "chewing", "pain", "taste")


@pytest.fixture(scope="module")
def interpreter(starter):
    return Interpreter(starter.facets, load_vocabulary(starter))


@pytest.mark.parametrize(
    ("text", "phase"),
    [
        ("about a month after surgery", "after_surgery"),
        ("I had the operation three weeks ago", "after_surgery"),
        ("我上個月開的刀", "after_surgery"),
        ("做完手术两周", "after_surgery"),
        ("I haven't had surgery yet", "before_surgery"),
        ("下禮拜要開刀", "before_surgery"),
        ("在電療", "chemoradiation"),
        ("radiotherapy", "chemoradiation"),
        ("I finished radiotherapy last year", "survivorship"),
        ("化療做完了", "survivorship"),
    ],
)
def test_a_typed_reply_names_the_phase_and_nothing_else(interpreter, text, phase):
    statement = interpreter.read(text, facet="treatment_phase", shown=PHASES)
    assert statement.values == {"treatment_phase": {phase}}
    assert statement.lasting == {"treatment_phase"}


@pytest.mark.parametrize(
    ("text", "symptoms"),
    [
        ("swallowing and dryness", {"swallowing", "dry_mouth"}),
        ("吞不下而且很乾", {"swallowing", "dry_mouth"}),
        ("no pain, just dry", {"dry_mouth"}),
        ("不會痛，咬不動", {"chewing"}),
        ("I keep drooling", {"drooling"}),
        ("bananas", None),
    ],
)
def test_a_typed_reply_names_symptoms_but_not_denied_ones(interpreter, text, symptoms):
    assert interpreter.read(text, facet="symptom", shown=SYMPTOMS).values.get("symptom") == symptoms


def test_asking_about_a_treatment_does_not_put_the_patient_in_that_phase(interpreter):
    statement = interpreter.read("Do I need radiotherapy?")
    assert statement.values["treatment_phase"] == {"chemoradiation"}
    assert not statement.lasting


@pytest.mark.parametrize(
    ("text", "vague"),
    [
        ("I've had some trouble eating lately, is that normal?", True),
        ("最近吃東西有點困難", True),
        ("開完刀吃飯很吃力", True),
        ("trouble eating because my mouth is dry", False),
        ("吃肉很困難", False),
        ("can I drink coffee", False),
    ],
)
def test_a_complaint_is_vague_only_while_it_names_no_cause(interpreter, text, vague):
    assert interpreter.read(text).vague is vague
