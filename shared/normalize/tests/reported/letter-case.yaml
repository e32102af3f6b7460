# Rebuilt from public bug reports, and model-labelled.

- about: "The configuration capitalises the rule actions and the service returns them in lower case."
  resources:
    - address: aws_network_acl.private
      values: {"id": "acl-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:network-acl/acl-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001"}
      recorded: {"ingress": [{"rule_no": 100, "action": "allow", "protocol": "6", "from_port": 443, "to_port": 443, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}, {"rule_no": 110, "action": "deny", "protocol": "6", "from_port": 22, "to_port": 22, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}]}
      live: {"ingress": [{"rule_no": 100, "action": "allow", "protocol": "6", "from_port": 443, "to_port": 443, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}, {"rule_no": 110, "action": "deny", "protocol": "6", "from_port": 22, "to_port": 22, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}]}
      desired: {"ingress": [{"rule_no": 100, "action": "Allow", "protocol": "6", "from_port": 443, "to_port": 443, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}, {"rule_no": 110, "action": "Deny", "protocol": "6", "from_port": 22, "to_port": 22, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}]}
  expect:
    - ["aws_network_acl.private", "ingress", "suppressed"]

- about: "The two rules exchanged their actions, which hides among the case differences."
  resources:
    - address: aws_network_acl.private
      values: {"id": "acl-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:network-acl/acl-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001"}
      recorded: {"ingress": [{"rule_no": 100, "action": "allow", "protocol": "6", "from_port": 443, "to_port": 443, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}, {"rule_no": 110, "action": "deny", "protocol": "6", "from_port": 22, "to_port": 22, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}]}
      live: {"ingress": [{"rule_no": 100, "action": "deny", "protocol": "6", "from_port": 443, "to_port": 443, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}, {"rule_no": 110, "action": "allow", "protocol": "6", "from_port": 22, "to_port": 22, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}]}
      desired: {"ingress": [{"rule_no": 100, "action": "Allow", "protocol": "6", "from_port": 443, "to_port": 443, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}, {"rule_no": 110, "action": "Deny", "protocol": "6", "from_port": 22, "to_port": 22, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}]}
  expect:
    - ["aws_network_acl.private", "ingress", "drift"]

- about: "A tag value changed only in case, and tag values are case-sensitive in policies and cost reports."
  resources:
    - address: aws_network_acl.private
      values: {"id": "acl-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:network-acl/acl-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001"}
      recorded: {"tags": {"Environment": "production"}, "tags_all": {"Environment": "production"}, "ingress": [{"rule_no": 100, "action": "allow", "protocol": "6", "from_port": 443, "to_port": 443, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}, {"rule_no": 110, "action": "deny", "protocol": "6", "from_port": 22, "to_port": 22, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}]}
      live: {"tags": {"Environment": "Production"}, "tags_all": {"Environment": "Production"}, "ingress": [{"rule_no": 100, "action": "allow", "protocol": "6", "from_port": 443, "to_port": 443, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}, {"rule_no": 110, "action": "deny", "protocol": "6", "from_port": 22, "to_port": 22, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}]}
      desired: {"tags": {"Environment": "production"}, "tags_all": {"Environment": "production"}, "ingress": [{"rule_no": 100, "action": "Allow", "protocol": "6", "from_port": 443, "to_port": 443, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}, {"rule_no": 110, "action": "Deny", "protocol": "6", "from_port": 22, "to_port": 22, "cidr_block": "10.0.0.0/8", "ipv6_cidr_block": "", "icmp_code": 0, "icmp_type": 0}]}
  expect:
    - ["aws_network_acl.private", "tags", "drift"]
    - ["aws_network_acl.private", "ingress", "suppressed"]

- about: "Azure returns the resource group inside an id in lower case, and its ids ignore case."
  resources:
    - address: azurerm_virtual_network_peering.hub
      values: {"id": "/subscriptions/00000000-0000-0000-0000-123456789012/resourceGroups/spoke-rg/providers/Microsoft.Network/virtualNetworks/spoke/virtualNetworkPeerings/to-hub", "name": "to-hub", "resource_group_name": "spoke-rg", "virtual_network_name": "spoke"}
      recorded: {"remote_virtual_network_id": "/subscriptions/00000000-0000-0000-0000-123456789012/resourceGroups/core-network-rg/providers/Microsoft.Network/virtualNetworks/HUB"}
      live: {"remote_virtual_network_id": "/subscriptions/00000000-0000-0000-0000-123456789012/resourceGroups/core-network-rg/providers/Microsoft.Network/virtualNetworks/HUB"}
      desired: {"remote_virtual_network_id": "/subscriptions/00000000-0000-0000-0000-123456789012/resourceGroups/Core-Network-RG/providers/Microsoft.Network/virtualNetworks/HUB"}
      unknown: ["id"]
      replace: ["remote_virtual_network_id"]
  expect:
    - ["azurerm_virtual_network_peering.hub", "remote_virtual_network_id", "suppressed"]

- about: "The peering was made again to a network of the same name in another resource group."
  resources:
    - address: azurerm_virtual_network_peering.hub
      values: {"id": "/subscriptions/00000000-0000-0000-0000-123456789012/resourceGroups/spoke-rg/providers/Microsoft.Network/virtualNetworks/spoke/virtualNetworkPeerings/to-hub", "name": "to-hub", "resource_group_name": "spoke-rg", "virtual_network_name": "spoke"}
      recorded: {"remote_virtual_network_id": "/subscriptions/00000000-0000-0000-0000-123456789012/resourceGroups/core-network-rg/providers/Microsoft.Network/virtualNetworks/HUB"}
      live: {"remote_virtual_network_id": "/subscriptions/00000000-0000-0000-0000-123456789012/resourceGroups/core-network-rg2/providers/Microsoft.Network/virtualNetworks/HUB"}
      desired: {"remote_virtual_network_id": "/subscriptions/00000000-0000-0000-0000-123456789012/resourceGroups/Core-Network-RG/providers/Microsoft.Network/virtualNetworks/HUB"}
      unknown: ["id"]
      replace: ["remote_virtual_network_id"]
  expect:
    - ["azurerm_virtual_network_peering.hub", "remote_virtual_network_id", "drift"]
