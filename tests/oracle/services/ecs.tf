resource "aws_vpc" "containers" {
  cidr_block = "10.90.0.0/16"
}

resource "aws_subnet" "containers" {
  count      = 2
  vpc_id     = aws_vpc.containers.id
  cidr_block = "10.90.${count.index}.0/24"
}

resource "aws_security_group" "containers" {
  name   = "containers"
  vpc_id = aws_vpc.containers.id
}

resource "aws_ecs_cluster" "shop" {
  name = "shop"
  tags = { Team = "orders" }

  setting {
    name  = "containerInsights"
    value = "enabled"
  }

  configuration {
    execute_command_configuration {
      logging = "OVERRIDE"

      log_configuration {
        cloud_watch_log_group_name = "/shop/exec"
      }
    }
  }
}

resource "aws_ecs_cluster" "retired" {
  name = "retired"
}

resource "aws_ecs_task_definition" "web" {
  family                   = "web"
  network_mode             = "awsvpc"
  requires_compatibilities = ["FARGATE"]
  cpu                      = 256
  memory                   = 512
  execution_role_arn       = "arn:aws:iam::123456789012:role/tasks"
  tags                     = { Team = "orders" }

  container_definitions = jsonencode([{
    name         = "web"
    image        = "web:1"
    portMappings = [{ containerPort = 8080 }]
    environment  = [{ name = "TOKEN", value = "canary-task-token" }, { name = "STAGE", value = "live" }]
  }])

  runtime_platform {
    cpu_architecture        = "ARM64"
    operating_system_family = "LINUX"
  }

  volume {
    name = "scratch"
  }
}

resource "aws_ecs_task_definition" "plain" {
  for_each              = toset(["batch", "retired"])
  family                = each.key
  container_definitions = jsonencode([{ name = "main", image = "batch:1", memory = 128 }])
}

resource "aws_ecs_service" "web" {
  name            = "web"
  cluster         = aws_ecs_cluster.shop.id
  task_definition = aws_ecs_task_definition.web.arn
  launch_type     = "FARGATE"
  desired_count   = 2
  tags            = { Team = "orders" }

  network_configuration {
    subnets         = aws_subnet.containers[*].id
    security_groups = [aws_security_group.containers.id]
  }

  deployment_circuit_breaker {
    enable   = true
    rollback = true
  }
}

# This one names its cluster and task definition rather than give ARNs.
resource "aws_ecs_service" "batch" {
  name            = "batch"
  cluster         = aws_ecs_cluster.shop.name
  task_definition = "web:${aws_ecs_task_definition.web.revision}"
  desired_count   = 1

  network_configuration {
    subnets         = aws_subnet.containers[*].id
    security_groups = [aws_security_group.containers.id]
  }
}

resource "aws_ecs_capacity_provider" "hosts" {
  for_each = toset(["general", "retired"])
  name     = each.key

  auto_scaling_group_provider {
    auto_scaling_group_arn         = "arn:aws:autoscaling:us-east-1:123456789012:autoScalingGroup:1:autoScalingGroupName/${each.key}"
    managed_termination_protection = "ENABLED"

    managed_scaling {
      status          = "ENABLED"
      target_capacity = 80
    }
  }
}

resource "aws_ecs_cluster_capacity_providers" "shop" {
  cluster_name       = aws_ecs_cluster.shop.name
  capacity_providers = ["FARGATE", aws_ecs_capacity_provider.hosts["general"].name]

  default_capacity_provider_strategy {
    capacity_provider = "FARGATE"
    weight            = 1
  }
}
