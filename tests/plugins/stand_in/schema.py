"""What the stand-in says of itself. No name here looks like a secret's, so only its marks tell."""

import json

# Its types are NAME_thing, NAME_gadget and NAME_widget, all alike.
KINDS = ["thing", "gadget", "widget"]
VERSION = 2

REQUIRED, OPTIONAL, COMPUTED, SENSITIVE = 4, 5, 6, 7
WRITE_ONLY = {5: 10, 6: 11}
NESTED_TYPE = 10
SINGLE, LIST, SET = 1, 2, 3

SETTINGS = {"endpoint", "attempts", "features"}

BLANK = {
    "id": None,
    "name": None,
    "size": None,
    "labels": None,
    "motto": None,
    "once": None,
    "finish": None,
    "slot": [],
}


def reply(name, protocol, is_optional, required):
    """`GetProviderSchema.Response`. `required` names the settings that must be given."""
    types = [{1: f"{name}_{kind}", 2: {1: VERSION, 2: _resource(protocol)}} for kind in KINDS]
    return {1: {2: _provider(required)}, 2: types, 6: {2: is_optional}}


def _provider(required):
    attributes = [
        _attribute("endpoint", "string", REQUIRED if "endpoint" in required else OPTIONAL),
        _attribute("attempts", "number", OPTIONAL),
    ]
    features = {2: [_attribute("careful", "bool", OPTIONAL)]}
    return {2: attributes, 3: [{1: "features", 2: features, 3: LIST, 5: 1}]}


def _resource(protocol):
    attributes = [
        _attribute("id", "string", COMPUTED),
        _attribute("name", "string", REQUIRED),
        _attribute("size", "number", OPTIONAL),
        _attribute("labels", ["map", "string"], OPTIONAL),
        _attribute("motto", "string", OPTIONAL, SENSITIVE),
        _attribute("once", "string", OPTIONAL, WRITE_ONLY[protocol]),
        _finish(protocol),
    ]
    slot = [
        _attribute("position", "number", REQUIRED),
        _attribute("riddle", "string", OPTIONAL, SENSITIVE),
    ]
    return {2: attributes, 3: [{1: "slot", 2: {2: slot}, 3: SET}]}


def _finish(protocol):
    """Only protocol 6 can mark a part of an attribute."""
    if protocol == 5:
        parts = {"colour": "string", "engraving": "string"}
        return _attribute("finish", ["object", parts], OPTIONAL, SENSITIVE)
    parts = [
        _attribute("colour", "string", OPTIONAL),
        _attribute("engraving", "string", OPTIONAL, SENSITIVE),
    ]
    return {1: "finish", NESTED_TYPE: {1: parts, 3: SINGLE}, OPTIONAL: True}


def _attribute(name, type_, *flags):
    return {1: name, 2: json.dumps(type_)} | dict.fromkeys(flags, True)
