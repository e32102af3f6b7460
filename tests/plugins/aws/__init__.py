"""An estate of types that only the AWS provider's plugin reads, applied to moto.

Its services are written like the oracle suite's. Keep it running while you work:

    PYTHONPATH=tests python -m plugins.aws /tmp/estate
    PLUGIN_ESTATE=/tmp/estate pytest tests/plugins/aws
"""
