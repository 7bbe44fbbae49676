"""The clarifier's settings."""

from pydantic import Field

from bedside_serving.settings import ProfileSettings


class ClarifierSettings(ProfileSettings):
    clarifier_min_gain: float = Field(default=0.05, ge=0)
    """A facet is not asked when it is expected to tell less than this, in nats."""
    clarifier_max_rounds: int = Field(default=3, ge=0, le=10)
    """The most facets asked for one question."""
    clarifier_dominance: float = Field(default=0.42, gt=0, le=1)
    """An item with this share of belief answers a short opening question, with nothing asked."""
    clarifier_tangled_dominance: float = Field(default=0.92, gt=0, le=1)
    """The same for a story or a later message, where the runner-up may be on another subject."""
    clarifier_closest: int = Field(default=3, ge=1, le=5)
    """The most questions on a menu of the closest ones."""
    clarifier_forced_rounds: int = Field(default=0, ge=0, le=10)
    """For evaluation: ask this many facets, needed or not."""
    clarifier_random_facets: bool = False
    """For evaluation: choose facets at random, as a baseline."""
