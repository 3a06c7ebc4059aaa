"""The path of every type and field that a record can hold. Release 1.0.0 prints its own."""

from msgspec import inspect


def paths(info, path="", skip=lambda path, kind, field: False):
    """`skip` is asked about each struct, with no field, and about each of its fields."""
    if isinstance(info, inspect.StructType):
        kind = getattr(info.cls, "__origin__", info.cls)
        path += f"[{info.tag}]" if info.tag else ""
        if not skip(path, kind, None):
            yield path
            for field in info.fields:
                if not skip(f"{path}.{field.name}", kind, field.name):
                    yield f"{path}.{field.name}"
                    yield from paths(field.type, f"{path}.{field.name}", skip)
        return
    for name in ("type", "types", "item_type", "item_types", "value_type"):
        inner = getattr(info, name, ())
        for each in inner if isinstance(inner, tuple) else (inner,):
            yield from paths(each, path, skip)


if __name__ == "__main__":
    from linkhall_domain.records import Record

    print("\n".join(paths(inspect.type_info(Record))))
