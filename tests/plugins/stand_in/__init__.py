"""A provider plugin that misbehaves on request, and the tests of the command against it.

`server.py` is the plugin. `StandIn` installs it, writes its script, and reads its diary.
"""

from .plugin import StandIn

__all__ = ["StandIn"]
