"""What a later version has lost, for somebody who relies on an earlier one."""

_AT_MOST = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_AT_LEAST = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")


def losses(old, new, where=""):
    """For any JSON. An object may gain keys and a list may gain members, in any order."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            loss
            for key, value in old.items()
            for loss in (
                losses(value, new[key], f"{where}.{key}")
                if key in new
                else [f"{where}.{key}: gone"]
            )
        ]
    if isinstance(old, list) and isinstance(new, list):
        found = []
        for number, member in enumerate(old):
            place = f"{where}[{number}]"
            attempts = (losses(member, other, place) for other in new)
            found += min(attempts, key=len, default=[f"{place}: gone"])
        return found
    return [] if old == new else [f"{where}: was {old!r}, is {new!r}"]


def api_breaks(old, new):
    """For two OpenAPI documents. Schemas may be renamed, and a response may gain enum values."""
    return list(_Comparison(old, new).breaks())


class _Comparison:
    def __init__(self, old, new):
        self._old, self._new = old, new

    def breaks(self):
        for path, methods in self._old["paths"].items():
            for method, old in methods.items():
                where = f"{method.upper()} {path}"
                if new := self._new["paths"].get(path, {}).get(method):
                    yield from self._parameters(old, new, where)
                    yield from self._body(
                        old.get("requestBody", {}), new.get("requestBody", {}), where
                    )
                    yield from self._responses(old["responses"], new["responses"], where)
                else:
                    yield f"{where}: gone"

    def _parameters(self, old, new, where):
        old, new = (
            {(p["in"], p["name"]): p for p in it.get("parameters", ())} for it in (old, new)
        )
        for key in old | new:
            place = f"{where} {' '.join(key)}"
            if key not in new:
                yield f"{place}: gone"
            elif new[key].get("required") and not old.get(key, {}).get("required"):
                yield f"{place}: now required"
            elif key in old:
                yield from self._schema(old[key]["schema"], new[key]["schema"], place, sent=True)

    def _body(self, old, new, where):
        if new.get("required") and not old.get("required"):
            yield f"{where} body: now required"
        yield from self._content(old, new, f"{where} body", sent=True)

    def _responses(self, old, new, where):
        for status, response in old.items():
            if status in new:
                yield from self._content(response, new[status], f"{where} {status}", sent=False)
            else:
                yield f"{where} {status}: gone"

    def _content(self, old, new, where, *, sent):
        for media, content in old.get("content", {}).items():
            if (now := new.get("content", {}).get(media)) is None:
                yield f"{where} {media}: gone"
            else:
                before, after = content.get("schema", {}), now.get("schema", {})
                yield from self._schema(before, after, where, sent=sent)

    def _schema(self, old, new, where, *, sent):
        """What was `sent` must still be taken; what comes back must be of a type known before."""
        olds, news = _alternatives(old, self._old), _alternatives(new, self._new)
        for one in olds if sent else news:
            pairs = [(one, other) for other in news] if sent else [(other, one) for other in olds]
            attempts = [
                list(self._plain(*pair, where, sent=sent)) for pair in pairs if _fit(*pair, sent)
            ]
            change = "is no longer taken" if sent else "is new"
            yield from min(attempts, key=len, default=[f"{where}: type {one.get('type')} {change}"])

    def _plain(self, old, new, where, *, sent):
        if (values := _values(new)) is not None:
            if (before := _values(old)) is None:
                yield from [f"{where}: now takes only listed values"] if sent else []
            else:
                yield from (f"{where}: value {it!r} gone" for it in before if it not in values)
        yield from _narrowings(old, new, where) if sent else _omissions(old, new, where)
        for name, schema in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self._schema(
                    schema, new["properties"][name], f"{where}.{name}", sent=sent
                )
            else:
                yield f"{where}.{name}: gone"
        for key in ("items", "additionalProperties", "propertyNames"):
            if isinstance(old.get(key), dict):
                after = new[key] if isinstance(new.get(key), dict) else {}
                if after or key != "propertyNames":
                    yield from self._schema(old[key], after, f"{where}[]", sent=sent)


def _alternatives(schema, document):
    if "$ref" in schema:
        named = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        return _alternatives(named, document)
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return [found for member in members for found in _alternatives(member, document)]
    return [schema]


def _fit(old, new, sent):
    given, taken = (old, new) if sent else (new, old)
    types = given.get("type"), taken.get("type")
    return types[1] in (None, types[0]) or types == ("integer", "number")


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum")


def _narrowings(old, new, where):
    for name in set(new.get("required", ())) - set(old.get("required", ())):
        yield f"{where}.{name}: now required"
    for key in new.keys() & {*_AT_MOST, *_AT_LEAST, "pattern", "format"}:
        wider = key in old and (
            new[key] == old[key]
            or (key in _AT_MOST and new[key] > old[key])
            or (key in _AT_LEAST and new[key] < old[key])
        )
        if not wider:
            yield f"{where}: {key} is now {new[key]}"
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield f"{where}: now refuses unknown fields"


def _omissions(old, new, where):
    for name in set(old.get("required", ())) - set(new.get("required", ())):
        # A field with a default is always sent.
        if "default" not in new.get("properties", {}).get(name, {"default": None}):
            yield f"{where}.{name}: no longer always there"
    if "format" in old and old["format"] != new.get("format"):
        yield f"{where}: no longer {old['format']}"
