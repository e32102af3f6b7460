from .estate import Estate
from .keep import keep

keep(Estate, "oracle", "ORACLE_ESTATE")
