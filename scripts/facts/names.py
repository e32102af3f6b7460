"""How the awscc provider names CloudFormation's types and properties."""

import re

_SINGLE_WORDS = ("CloudFormation", "CloudFront", "CloudWatch", "CNAMEs", "FSx", "OTel")
_WORD_BOUNDARY = re.compile(
    r"(?<=[a-z])(?=[A-Z0-9])|(?<=[0-9])(?=[A-Za-z])|(?<=[A-Z])(?=[A-Z][a-z])"
)


def snake_case(name: str) -> str:
    for word in _SINGLE_WORDS:
        name = name.replace(word, word.capitalize())
    return re.sub(r"[^a-z0-9]", "_", _WORD_BOUNDARY.sub("_", name).lower())


def type_name(cloudformation_type: str) -> str:
    _, service, resource = cloudformation_type.split("::")
    return f"awscc_{service.lower()}_{snake_case(resource)}"


def top_level_name(cloudformation_type: str, property_name: str) -> str:
    """Terraform reserves `id` and `provider` at the top of a resource."""
    name = snake_case(property_name)
    resource = snake_case(cloudformation_type.split("::")[2])
    return {"id": f"{resource}_id", "provider": "provider_name"}.get(name, name)
