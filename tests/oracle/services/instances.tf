locals {
  # One of the images that moto knows.
  image = "ami-12c6146b"
}

resource "aws_vpc" "main" {
  cidr_block = "10.20.0.0/16"
}

resource "aws_subnet" "main" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.20.0.0/24"
  availability_zone = "us-east-1a"
}

resource "aws_security_group" "main" {
  count  = 2
  vpc_id = aws_vpc.main.id
}

resource "aws_instance" "full" {
  ami                    = local.image
  instance_type          = "t3.micro"
  subnet_id              = aws_subnet.main.id
  vpc_security_group_ids = [aws_security_group.main[0].id]
  iam_instance_profile   = "instances-web"
  user_data              = "#!/bin/sh\necho canary-user-data\n"
  tags                   = { Name = "full" }

  metadata_options {
    http_tokens = "required"
  }

  root_block_device {
    volume_size = 20
    volume_type = "gp3"
    tags        = { Name = "root" }
  }

  ebs_block_device {
    device_name = "/dev/sdf"
    volume_size = 5
  }
}

resource "aws_instance" "plain" {
  for_each      = toset(["addressed", "resized", "restarted", "stopped", "doomed"])
  ami           = local.image
  instance_type = "m5.large"
  subnet_id     = aws_subnet.main.id
  volume_tags   = { Name = each.key }
}

resource "aws_instance" "encoded" {
  ami              = local.image
  instance_type    = "m5.large"
  user_data_base64 = base64encode("canary-encoded")
}

resource "aws_instance" "templated" {
  subnet_id = aws_subnet.main.id

  launch_template {
    id      = aws_launch_template.plain["kept"].id
    version = "$Latest"
  }
}

resource "aws_eip" "attached" {
  instance = aws_instance.plain["addressed"].id
}

resource "aws_eip" "moved" {
  instance = aws_instance.encoded.id
}

resource "aws_ebs_volume" "data" {
  for_each          = toset(["grown", "attached", "doomed"])
  availability_zone = "us-east-1a"
  size              = 10
  type              = "gp3"
  encrypted         = true
}

resource "aws_launch_template" "plain" {
  for_each      = toset(["kept", "revised", "doomed"])
  name_prefix   = "${each.key}-"
  image_id      = local.image
  instance_type = "m5.large"
}

resource "aws_launch_template" "full" {
  name                    = "full"
  description             = "Everything that teams usually set"
  image_id                = local.image
  instance_type           = "t3.small"
  ebs_optimized           = true
  disable_api_termination = true
  user_data               = base64encode("canary-template")

  block_device_mappings {
    device_name = "/dev/xvda"

    ebs {
      volume_size           = 30
      volume_type           = "gp3"
      encrypted             = true
      delete_on_termination = false
    }
  }

  credit_specification {
    cpu_credits = "standard"
  }

  iam_instance_profile {
    name = "instances-web"
  }

  instance_market_options {
    market_type = "spot"

    spot_options {
      max_price = "0.05"
    }
  }

  metadata_options {
    http_tokens                 = "required"
    http_put_response_hop_limit = 2
  }

  monitoring {
    enabled = true
  }

  network_interfaces {
    associate_public_ip_address = false
    security_groups             = aws_security_group.main[*].id
  }

  placement {
    tenancy = "default"
  }

  tag_specifications {
    resource_type = "instance"
    tags          = { Name = "from-template" }
  }
}
