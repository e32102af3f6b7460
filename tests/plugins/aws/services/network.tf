resource "aws_vpc" "side" {
  count      = 2
  cidr_block = "10.${count.index + 2}.0.0/16"
}

resource "aws_subnet" "main" {
  vpc_id     = aws_vpc.side[0].id
  cidr_block = "10.2.0.0/24"
}

resource "aws_vpc_dhcp_options" "main" {
  domain_name         = "shop.internal"
  domain_name_servers = ["AmazonProvidedDNS"]
}

resource "aws_vpc_dhcp_options_association" "main" {
  vpc_id          = aws_vpc.side[0].id
  dhcp_options_id = aws_vpc_dhcp_options.main.id
}

resource "aws_vpc_peering_connection" "sides" {
  vpc_id      = aws_vpc.side[0].id
  peer_vpc_id = aws_vpc.side[1].id
  auto_accept = true
}

resource "aws_network_interface" "appliance" {
  subnet_id   = aws_subnet.main.id
  description = "The appliance"
}

resource "aws_ec2_managed_prefix_list" "offices" {
  name           = "offices"
  address_family = "IPv4"
  max_entries    = 5
}

resource "aws_ec2_managed_prefix_list_entry" "office" {
  prefix_list_id = aws_ec2_managed_prefix_list.offices.id
  cidr           = "192.0.2.0/24"
}

resource "aws_customer_gateway" "office" {
  bgp_asn    = 65000
  ip_address = "192.0.2.1"
  type       = "ipsec.1"
}

resource "aws_ec2_transit_gateway" "hub" {
  description = "The hub"
}

resource "aws_ebs_encryption_by_default" "on" {}

resource "aws_route53_health_check" "site" {
  fqdn              = "example.com"
  port              = 443
  type              = "HTTPS"
  resource_path     = "/health"
  failure_threshold = 3
  request_interval  = 30
}

resource "aws_service_discovery_private_dns_namespace" "shop" {
  name = "shop.local"
  vpc  = aws_vpc.side[0].id
}

resource "aws_service_discovery_service" "orders" {
  name = "orders"

  dns_config {
    namespace_id = aws_service_discovery_private_dns_namespace.shop.id

    dns_records {
      type = "A"
      ttl  = 10
    }
  }
}

resource "aws_lb_target_group" "web" {
  name        = "web"
  vpc_id      = aws_vpc.side[0].id
  port        = 80
  protocol    = "HTTP"
  target_type = "ip"
}

resource "aws_lb_target_group_attachment" "web" {
  target_group_arn = aws_lb_target_group.web.arn
  target_id        = "10.2.0.10"
  port             = 80
}
