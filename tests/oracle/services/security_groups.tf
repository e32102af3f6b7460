resource "aws_vpc" "main" {
  cidr_block = "10.10.0.0/16"
}

resource "aws_security_group" "peer" {
  name_prefix = "peer-"
  vpc_id      = aws_vpc.main.id
}

resource "aws_security_group" "inline" {
  for_each    = toset(["kept", "opened", "closed", "described"])
  name        = "inline-${each.key}"
  description = "Rules written inline"
  vpc_id      = aws_vpc.main.id

  ingress {
    description      = "HTTPS"
    protocol         = "tcp"
    from_port        = 443
    to_port          = 443
    cidr_blocks      = ["192.0.2.0/24", "10.0.0.0/8"]
    ipv6_cidr_blocks = ["2001:db8::/32"]
  }

  ingress {
    protocol    = "6"
    from_port   = 443
    to_port     = 443
    cidr_blocks = ["198.51.100.0/24"]
  }

  ingress {
    protocol        = "tcp"
    from_port       = 5432
    to_port         = 5432
    self            = true
    security_groups = [aws_security_group.peer.id]
  }

  ingress {
    protocol    = "icmp"
    from_port   = -1
    to_port     = -1
    cidr_blocks = ["10.0.0.0/8"]
  }

  egress {
    protocol    = "-1"
    from_port   = 0
    to_port     = 0
    cidr_blocks = ["0.0.0.0/0"]
  }
}

resource "aws_security_group" "classic" {
  name   = "classic"
  vpc_id = aws_vpc.main.id
}

resource "aws_security_group_rule" "cidrs" {
  for_each          = { kept = 80, described = 81, narrowed = 82, doomed = 83 }
  security_group_id = aws_security_group.classic.id
  type              = "ingress"
  description       = "From the offices"
  protocol          = "tcp"
  from_port         = each.value
  to_port           = each.value
  cidr_blocks       = ["192.0.2.0/24", "10.0.0.0/8"]
}

resource "aws_security_group_rule" "peer" {
  security_group_id        = aws_security_group.classic.id
  type                     = "ingress"
  description              = "From the peer"
  protocol                 = "tcp"
  from_port                = 8080
  to_port                  = 8080
  source_security_group_id = aws_security_group.peer.id
}

resource "aws_security_group_rule" "self" {
  security_group_id = aws_security_group.classic.id
  type              = "ingress"
  protocol          = "udp"
  from_port         = 0
  to_port           = 65535
  self              = true
}

resource "aws_security_group_rule" "everything" {
  security_group_id = aws_security_group.classic.id
  type              = "egress"
  protocol          = "all"
  from_port         = 0
  to_port           = 0
  cidr_blocks       = ["0.0.0.0/0"]
}

resource "aws_security_group" "modern" {
  name   = "modern"
  vpc_id = aws_vpc.main.id
}

resource "aws_vpc_security_group_ingress_rule" "cidr" {
  for_each          = { kept = 80, widened = 22, doomed = 83 }
  security_group_id = aws_security_group.modern.id
  description       = "From the offices"
  ip_protocol       = "tcp"
  from_port         = each.value
  to_port           = each.value
  cidr_ipv4         = "192.0.2.0/24"
}

resource "aws_vpc_security_group_ingress_rule" "peer" {
  security_group_id            = aws_security_group.modern.id
  ip_protocol                  = "tcp"
  from_port                    = 8080
  to_port                      = 8080
  referenced_security_group_id = aws_security_group.peer.id
}

resource "aws_vpc_security_group_egress_rule" "ipv4" {
  security_group_id = aws_security_group.modern.id
  ip_protocol       = "-1"
  cidr_ipv4         = "0.0.0.0/0"
}

resource "aws_vpc_security_group_egress_rule" "ipv6" {
  security_group_id = aws_security_group.modern.id
  ip_protocol       = "-1"
  cidr_ipv6         = "::/0"
}

resource "aws_security_group" "doomed" {
  vpc_id = aws_vpc.main.id
}
