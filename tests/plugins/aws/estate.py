"""The oracle's machinery, on these services and with a second region."""

from oracle.estate import DEFAULT_TAGS, Catalogue, Estate

EUROPE = "eu-west-1"
_PROVIDERS = f"""
    provider "aws" {{
      alias                   = "europe"
      region                  = "{EUROPE}"
      skip_metadata_api_check = true
      {DEFAULT_TAGS}
    }}
"""


class PluginEstate(Estate):
    catalogue = Catalogue(f"{__package__}.services", _PROVIDERS)
