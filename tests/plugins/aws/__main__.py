from oracle.keep import keep

from .estate import PluginEstate

keep(PluginEstate, "plugins.aws", "PLUGIN_ESTATE")
