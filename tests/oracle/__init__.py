"""Holds truedrift against Terraform's own refresh, on an estate applied to moto.

Each service has two files in `services/`: NAME.tf, which is applied as a module of its own, and
NAME.py, which lists what is then changed by hand. `changes.py` describes those. The
provider's plugin must find the same drift as the native readers, but for what `parity.py` lists.

    pytest tests/oracle                              # everything
    ORACLE_SERVICES=ec2,route53 pytest tests/oracle  # some services

Applying takes minutes, so keep an estate running while you work on a reader:

    PYTHONPATH=tests python -m oracle /tmp/estate ec2 route53
    ORACLE_ESTATE=/tmp/estate pytest tests/oracle

A change is made only once to a kept estate, and the phases before it are skipped from then on.
`-k untouched` leaves the estate as it was applied.
"""
