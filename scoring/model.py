"""What every value of the rules is made of."""

from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticKnownError

LARGEST_NUMBER = 1_000_000
Model = TypeVar("Model", bound=BaseModel)


class Frozen(BaseModel):
    """An immutable value that refuses unknown keys."""

    # Validators are built on first use, which a phone feels at start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed, and checked as a new value would be."""
        return self.model_validate(self.__dict__ | changes)


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise PydanticKnownError("int_type")
    return value


Whole = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER), BeforeValidator(_not_a_truth_value)]
Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER), BeforeValidator(_not_a_truth_value)]
