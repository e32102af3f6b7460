"""As much of protobuf's wire format as a plugin needs. A message is a dict by field number."""

VARINT, BYTES = 0, 2


def encode(message):
    """A list is a repeated field, a dict a nested message, and None is left out."""
    encoded = b""
    for number, values in message.items():
        for value in values if isinstance(values, list) else [values]:
            if isinstance(value, int):
                encoded += _varint(number << 3 | VARINT) + _varint(value)
            elif value is not None:
                value = encode(value) if isinstance(value, dict) else value
                value = value.encode() if isinstance(value, str) else value
                encoded += _varint(number << 3 | BYTES) + _varint(len(value)) + value
    return encoded


def field(data, number, *deeper):
    """The field at this path, as a number or as bytes. One that is absent is empty."""
    found, at = b"", 0
    while at < len(data):
        tag, at = _read_varint(data, at)
        value, at = _read_varint(data, at)
        if tag & 7 == BYTES:
            value, at = data[at : at + value], at + value
        if tag >> 3 == number:
            found = value
    return field(found, *deeper) if deeper else found


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _read_varint(data, at):
    if data[at] < 128:
        return data[at], at + 1
    rest, end = _read_varint(data, at + 1)
    return rest << 7 | data[at] & 127, end
