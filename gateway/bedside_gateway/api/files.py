"""A stored photo or recording as a response."""

from fastapi import Response

from bedside_gateway.api.refusals import not_found

RESPONSES: dict[int | str, dict[str, object]] = {
    200: {"content": {kind: {} for kind in ("image/jpeg", "audio/mp4", "video/mp4")}}
}


def file_response(found: tuple[str, bytes] | None) -> Response:
    """Raises 404. Opened by itself, it can run nothing, and no other site can embed it."""
    if found is None:
        raise not_found("file")
    headers = {"Content-Security-Policy": "sandbox", "Cross-Origin-Resource-Policy": "same-origin"}
    return Response(found[1], media_type=found[0], headers=headers)
