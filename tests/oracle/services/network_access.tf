locals {
  # One of the images that moto knows.
  image = "ami-12c6146b"
}

resource "aws_vpc" "main" {
  for_each   = { inline = "10.30.0.0/16", separate = "10.31.0.0/16" }
  cidr_block = each.value
}

resource "aws_subnet" "main" {
  for_each   = { default = 0, listed = 1, associated = 2, moved = 3 }
  vpc_id     = aws_vpc.main["inline"].id
  cidr_block = "10.30.${each.value}.0/24"
}

resource "aws_subnet" "late" {
  vpc_id     = aws_default_network_acl.separate.vpc_id
  cidr_block = "10.31.0.0/24"
}

resource "aws_internet_gateway" "main" {
  for_each = aws_vpc.main
  vpc_id   = each.value.id
}

resource "aws_default_security_group" "inline" {
  vpc_id = aws_vpc.main["inline"].id

  ingress {
    protocol  = "-1"
    from_port = 0
    to_port   = 0
    self      = true
  }
}

resource "aws_default_security_group" "separate" {
  vpc_id = aws_vpc.main["separate"].id
}

resource "aws_vpc_security_group_egress_rule" "https" {
  security_group_id = aws_default_security_group.separate.id
  ip_protocol       = "tcp"
  from_port         = 443
  to_port           = 443
  cidr_ipv4         = "10.0.0.0/8"
}

resource "aws_default_route_table" "inline" {
  default_route_table_id = aws_vpc.main["inline"].default_route_table_id

  route {
    cidr_block = "192.0.2.0/24"
    gateway_id = aws_internet_gateway.main["inline"].id
  }
}

resource "aws_default_route_table" "separate" {
  default_route_table_id = aws_vpc.main["separate"].default_route_table_id
}

resource "aws_route" "partner" {
  route_table_id         = aws_default_route_table.separate.id
  destination_cidr_block = "192.0.2.0/24"
  gateway_id             = aws_internet_gateway.main["separate"].id
}

# Two of its subnets leave it later in the apply.
resource "aws_default_network_acl" "inline" {
  default_network_acl_id = aws_vpc.main["inline"].default_network_acl_id
  subnet_ids             = [for name in ["default", "listed", "associated"] : aws_subnet.main[name].id]

  ingress {
    rule_no    = 100
    action     = "allow"
    protocol   = "all"
    from_port  = 0
    to_port    = 0
    cidr_block = "10.0.0.0/8"
  }
}

resource "aws_default_network_acl" "separate" {
  default_network_acl_id = aws_vpc.main["separate"].default_network_acl_id
}

resource "aws_network_acl_rule" "default" {
  network_acl_id = aws_default_network_acl.separate.id
  rule_number    = 100
  rule_action    = "allow"
  protocol       = "-1"
  cidr_block     = "10.0.0.0/8"
}

resource "aws_network_acl" "inline" {
  for_each   = toset(["kept", "opened", "undenied"])
  vpc_id     = aws_default_network_acl.inline.vpc_id
  subnet_ids = each.key == "kept" ? [aws_subnet.main["listed"].id] : null

  ingress {
    rule_no    = 90
    action     = "DENY"
    protocol   = "tcp"
    from_port  = 22
    to_port    = 22
    cidr_block = "0.0.0.0/0"
  }

  ingress {
    rule_no    = 100
    action     = "allow"
    protocol   = "6"
    from_port  = 443
    to_port    = 443
    cidr_block = "10.0.0.0/8"
  }

  ingress {
    rule_no         = 110
    action          = "allow"
    protocol        = "ipv6-icmp"
    from_port       = 0
    to_port         = 0
    ipv6_cidr_block = "::/0"
  }

  egress {
    rule_no    = 100
    action     = "allow"
    protocol   = "esp"
    from_port  = 0
    to_port    = 0
    cidr_block = "192.0.2.0/24"
  }
}

resource "aws_network_acl" "separate" {
  vpc_id = aws_default_network_acl.inline.vpc_id
}

resource "aws_network_acl_rule" "ingress" {
  for_each       = { kept = 100, opened = 110, doomed = 120 }
  network_acl_id = aws_network_acl.separate.id
  rule_number    = each.value
  rule_action    = "allow"
  protocol       = "tcp"
  from_port      = 5432
  to_port        = 5432
  cidr_block     = "10.30.0.0/16"
}

resource "aws_network_acl_rule" "egress" {
  for_each       = { gre = 100, icmp = 110 }
  network_acl_id = aws_network_acl.separate.id
  egress         = true
  rule_number    = each.value
  rule_action    = "deny"
  protocol       = each.key
  cidr_block     = "0.0.0.0/0"
}

resource "aws_network_acl_association" "main" {
  for_each       = toset(["associated", "moved"])
  network_acl_id = aws_network_acl.separate.id
  subnet_id      = aws_subnet.main[each.key].id
}

resource "aws_vpc_endpoint" "main" {
  for_each     = toset(["s3", "dynamodb"])
  vpc_id       = aws_vpc.main["inline"].id
  service_name = "com.amazonaws.us-east-1.${each.key}"
}

resource "aws_vpc_endpoint_policy" "main" {
  for_each        = aws_vpc_endpoint.main
  vpc_endpoint_id = each.value.id
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Principal = "*", Action = ["${each.key}:Get*"], Resource = "*" }]
  })
}

resource "aws_instance" "web" {
  ami           = local.image
  instance_type = "m5.large"
  subnet_id     = aws_subnet.main["default"].id
}

resource "aws_instance" "retired" {
  ami           = local.image
  instance_type = "m5.large"
  subnet_id     = aws_subnet.main["default"].id
}

resource "aws_eip" "main" {
  for_each = toset(["kept", "moved"])
  domain   = "vpc"
}

resource "aws_eip_association" "kept" {
  allocation_id = aws_eip.main["kept"].id
  instance_id   = aws_instance.web.id
}

resource "aws_eip_association" "moved" {
  allocation_id = aws_eip.main["moved"].id
  instance_id   = aws_instance.retired.id
}

resource "aws_key_pair" "main" {
  for_each        = toset(["kept", "replaced", "doomed"])
  key_name_prefix = "${each.key}-"
  public_key      = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB deploy"
}
