"""`facets.yaml`: what a patient can be asked, in the patient's words."""

from bedside_packs.files import Record, Text, Wording

TREATMENT_PHASE = "treatment_phase"
"""The facet that enrolment can answer for the patient."""


class FacetValue(Record):
    id: Text
    label: Wording | None = None
    """The option's text. A value without one is never offered."""
    prompt: Wording | None = None
    """The same option as a whole question."""
    mentions: tuple[Text, ...] = ()
    """Words by which a patient's own text names this value."""


class Facet(Record):
    id: Text
    question: Wording | None = None
    """A facet without a question is never asked."""
    lasting: bool = False
    """A reply describes the patient, not the question, and holds for the whole conversation."""
    values: tuple[FacetValue, ...] = ()


class FacetSchema(Record):
    facets: tuple[Facet, ...] = ()
