"""A protobuf message from an object whose attributes have the names of its fields."""

from typing import TypeVar

from google.protobuf.message import Message

_Message = TypeVar("_Message", bound=Message)


def message_of(kind: type[_Message], source: object, /, **given: object) -> _Message:
    """`given` holds the fields that `source` lacks, or has in another form."""
    shared = [name for name in kind.DESCRIPTOR.fields_by_name if hasattr(source, name)]
    return kind(**{name: getattr(source, name) for name in shared} | given)
