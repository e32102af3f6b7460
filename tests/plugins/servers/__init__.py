"""truedrift on real Kubernetes, PostgreSQL and Vault servers, through their real providers.

`hosts/NAME.py` runs a server on loopback. `estates/NAME.tf` is applied to it, and `estates/NAME.py`
lists what is then changed by hand, in the words of `oracle/changes.py`. Each change is given the
server and its resource's recorded attributes. Every secret holds the word "planted".

`story.py` makes the changes in batches and runs the checks, and `suite.py` judges their output.
"""

import pytest

pytest.register_assert_rewrite(f"{__name__}.suite")
