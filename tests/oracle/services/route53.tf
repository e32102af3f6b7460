resource "aws_vpc" "main" {
  cidr_block = "10.50.0.0/16"
}

resource "aws_route53_zone" "public" {
  name = "example.com"
}

resource "aws_route53_zone" "private" {
  name    = "internal.example.com."
  comment = "Private"

  vpc {
    vpc_id = aws_vpc.main.id
  }
}

resource "aws_route53_zone" "doomed" {
  name = "example.org"
}

resource "aws_route53_record" "address" {
  for_each = toset(["", "*.example.com", "Mixed", "absolute.example.com.", "changed", "doomed"])
  zone_id  = aws_route53_zone.public.zone_id
  name     = each.key
  type     = "A"
  ttl      = 300
  records  = ["192.0.2.2", "192.0.2.1"]
}

resource "aws_route53_record" "text" {
  zone_id = aws_route53_zone.public.zone_id
  name    = "_dmarc"
  type    = "TXT"
  ttl     = 3600
  records = ["v=DMARC1; p=reject", "first half\"\"second half"]
}

resource "aws_route53_record" "mail" {
  zone_id = aws_route53_zone.private.zone_id
  name    = "internal.example.com"
  type    = "MX"
  ttl     = 60
  records = ["10 mail.example.com."]
}

resource "aws_route53_record" "alias" {
  for_each = toset(["www", "repointed"])
  zone_id  = aws_route53_zone.public.zone_id
  name     = each.key
  type     = "A"

  alias {
    name                   = "Web-1.us-east-1.elb.amazonaws.com."
    zone_id                = "Z35SXDOTRQ7X7K"
    evaluate_target_health = true
  }
}

resource "aws_route53_record" "weighted" {
  for_each       = { blue = 90, green = 10, idle = 0 }
  zone_id        = aws_route53_zone.public.zone_id
  name           = "api"
  type           = "CNAME"
  ttl            = 60
  records        = ["${each.key}.example.com"]
  set_identifier = each.key

  weighted_routing_policy {
    weight = each.value
  }
}

resource "aws_route53_record" "failover" {
  zone_id        = aws_route53_zone.public.zone_id
  name           = "failover"
  type           = "A"
  ttl            = 60
  records        = ["192.0.2.3"]
  set_identifier = "standby"

  failover_routing_policy {
    type = "SECONDARY"
  }
}

resource "aws_route53_record" "latency" {
  zone_id        = aws_route53_zone.public.zone_id
  name           = "nearest"
  type           = "AAAA"
  ttl            = 60
  records        = ["2001:db8::1"]
  set_identifier = "east"

  latency_routing_policy {
    region = "us-east-1"
  }
}
