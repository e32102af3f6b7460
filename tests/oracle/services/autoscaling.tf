resource "aws_vpc" "main" {
  cidr_block = "10.30.0.0/16"
}

resource "aws_subnet" "main" {
  count             = 3
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.30.${count.index}.0/24"
  availability_zone = "us-east-1${["a", "b", "c"][count.index]}"
}

resource "aws_launch_template" "main" {
  name          = "autoscaling"
  image_id      = "ami-12c6146b"
  instance_type = "m5.large"
}

resource "aws_lb_target_group" "main" {
  name     = "autoscaling"
  vpc_id   = aws_vpc.main.id
  port     = 80
  protocol = "HTTP"
}

resource "aws_autoscaling_group" "plain" {
  for_each                  = toset(["scaled", "scheduled", "fixed", "doomed"])
  name                      = each.key
  min_size                  = 0
  max_size                  = 3
  desired_capacity          = 1
  vpc_zone_identifier       = slice(aws_subnet.main[*].id, 0, 2)
  wait_for_capacity_timeout = "0"

  launch_template {
    id      = aws_launch_template.main.id
    version = "$Latest"
  }
}

resource "aws_autoscaling_group" "full" {
  name_prefix               = "full-"
  min_size                  = 0
  max_size                  = 2
  vpc_zone_identifier       = slice(aws_subnet.main[*].id, 0, 2)
  target_group_arns         = [aws_lb_target_group.main.arn]
  health_check_type         = "ELB"
  termination_policies      = ["OldestLaunchTemplate", "OldestInstance"]
  enabled_metrics           = ["GroupMinSize", "GroupMaxSize"]
  capacity_rebalance        = true
  wait_for_capacity_timeout = "0"

  mixed_instances_policy {
    instances_distribution {
      on_demand_base_capacity  = 1
      spot_allocation_strategy = "capacity-optimized"
    }

    launch_template {
      launch_template_specification {
        launch_template_id = aws_launch_template.main.id
        version            = "$Default"
      }

      override {
        instance_type     = "c5.large"
        weighted_capacity = "2"
      }

      override {
        instance_type     = "m5.large"
        weighted_capacity = "1"
      }
    }
  }

  tag {
    key                 = "Name"
    value               = "full"
    propagate_at_launch = true
  }
}

resource "aws_autoscaling_policy" "tracking" {
  name                   = "cpu"
  autoscaling_group_name = aws_autoscaling_group.plain["scaled"].name
  policy_type            = "TargetTrackingScaling"

  target_tracking_configuration {
    target_value = 50

    predefined_metric_specification {
      predefined_metric_type = "ASGAverageCPUUtilization"
    }
  }
}

resource "aws_autoscaling_policy" "custom" {
  name                   = "backlog"
  autoscaling_group_name = aws_autoscaling_group.full.name
  policy_type            = "TargetTrackingScaling"

  target_tracking_configuration {
    target_value = 2.5

    customized_metric_specification {
      namespace   = "Jobs"
      metric_name = "Backlog"
      statistic   = "Average"

      metric_dimension {
        name  = "Queue"
        value = "jobs"
      }
    }
  }
}

resource "aws_autoscaling_policy" "steps" {
  name                   = "steps"
  autoscaling_group_name = aws_autoscaling_group.full.name
  policy_type            = "StepScaling"
  adjustment_type        = "ChangeInCapacity"

  step_adjustment {
    metric_interval_lower_bound = 0
    metric_interval_upper_bound = 10.5
    scaling_adjustment          = 1
  }

  step_adjustment {
    metric_interval_lower_bound = 10.5
    scaling_adjustment          = 2
  }
}

resource "aws_autoscaling_policy" "simple" {
  for_each               = toset(["changed", "doomed"])
  name                   = each.key
  autoscaling_group_name = aws_autoscaling_group.full.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1
  cooldown               = 120
}
