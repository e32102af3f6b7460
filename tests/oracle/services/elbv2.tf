resource "aws_vpc" "main" {
  cidr_block = "10.40.0.0/16"
}

resource "aws_subnet" "main" {
  count             = 3
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.40.${count.index}.0/24"
  availability_zone = "us-east-1${["a", "b", "c"][count.index]}"
}

resource "aws_security_group" "main" {
  count  = 2
  vpc_id = aws_vpc.main.id
}

resource "aws_lb" "application" {
  name                       = "application"
  subnets                    = slice(aws_subnet.main[*].id, 0, 2)
  security_groups            = [aws_security_group.main[0].id]
  drop_invalid_header_fields = true

  access_logs {
    enabled = true
    bucket  = "elbv2-logs"
    prefix  = "application"
  }
}

resource "aws_alb" "network" {
  name                             = "network"
  load_balancer_type               = "network"
  internal                         = true
  enable_cross_zone_load_balancing = true

  subnet_mapping {
    subnet_id = aws_subnet.main[0].id
  }
}

resource "aws_lb" "doomed" {
  name    = "doomed"
  subnets = slice(aws_subnet.main[*].id, 0, 2)
}

resource "aws_lb_target_group" "http" {
  for_each             = toset(["blue", "green", "doomed"])
  name                 = each.key
  vpc_id               = aws_vpc.main.id
  port                 = 8080
  protocol             = "HTTP"
  target_type          = "ip"
  deregistration_delay = 30

  health_check {
    path    = "/health"
    matcher = "200-299"
  }

  stickiness {
    type            = "lb_cookie"
    cookie_duration = 600
  }
}

resource "aws_alb_target_group" "tcp" {
  name     = "tcp"
  vpc_id   = aws_vpc.main.id
  port     = 5432
  protocol = "TCP"
}

resource "aws_lb_target_group" "function" {
  name        = "function"
  target_type = "lambda"
}

resource "aws_lb_listener" "redirect" {
  load_balancer_arn = aws_lb.application.arn
  port              = 80

  default_action {
    type = "redirect"

    redirect {
      port        = "443"
      protocol    = "HTTPS"
      status_code = "HTTP_301"
    }
  }
}

resource "aws_lb_listener" "secure" {
  load_balancer_arn = aws_lb.application.arn
  port              = 443
  protocol          = "HTTPS"
  ssl_policy        = "ELBSecurityPolicy-TLS13-1-2-2021-06"
  certificate_arn   = data.aws_acm_certificate.main.arn

  default_action {
    type             = "forward"
    target_group_arn = aws_lb_target_group.http["blue"].arn
  }
}

data "aws_acm_certificate" "main" {
  domain   = "elbv2.example.com"
  statuses = ["ISSUED", "PENDING_VALIDATION"]
}

resource "aws_lb_listener" "fixed" {
  for_each          = { kept = 8081, doomed = 8082 }
  load_balancer_arn = aws_lb.application.arn
  port              = each.value

  default_action {
    type = "fixed-response"

    fixed_response {
      content_type = "text/plain"
      status_code  = "404"
    }
  }
}

resource "aws_alb_listener" "tcp" {
  load_balancer_arn = aws_alb.network.arn
  port              = 5432
  protocol          = "TCP"

  default_action {
    type             = "forward"
    target_group_arn = aws_alb_target_group.tcp.arn
  }
}

resource "aws_lb_listener_rule" "path" {
  for_each     = { kept = 10, rerouted = 11, rematched = 12, doomed = 13 }
  listener_arn = aws_lb_listener.secure.arn
  priority     = each.value

  action {
    type             = "forward"
    target_group_arn = aws_lb_target_group.http["blue"].arn
  }

  condition {
    path_pattern {
      values = ["/${each.key}/*", "/${each.key}"]
    }
  }
}

resource "aws_alb_listener_rule" "weighted" {
  listener_arn = aws_lb_listener.secure.arn
  priority     = 20

  action {
    type = "forward"

    forward {
      target_group {
        arn    = aws_lb_target_group.http["blue"].arn
        weight = 90
      }

      target_group {
        arn    = aws_lb_target_group.http["green"].arn
        weight = 10
      }
    }
  }

  condition {
    host_header {
      values = ["example.com"]
    }
  }

  condition {
    http_header {
      http_header_name = "X-Canary"
      values           = ["yes"]
    }
  }

  condition {
    query_string {
      key   = "beta"
      value = "1"
    }
  }

  condition {
    source_ip {
      values = ["192.0.2.0/24"]
    }
  }
}
