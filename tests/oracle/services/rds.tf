resource "aws_vpc" "databases" {
  cidr_block = "10.40.0.0/16"
}

resource "aws_subnet" "databases" {
  count             = 3
  vpc_id            = aws_vpc.databases.id
  cidr_block        = "10.40.${count.index}.0/24"
  availability_zone = "us-east-1${["a", "b", "c"][count.index]}"
}

resource "aws_security_group" "databases" {
  for_each = toset(["usual", "other"])
  name     = "rds-${each.key}"
  vpc_id   = aws_vpc.databases.id
}

resource "aws_db_subnet_group" "main" {
  name       = "rds-main"
  subnet_ids = slice(aws_subnet.databases[*].id, 0, 2)
}

resource "aws_db_subnet_group" "spare" {
  for_each   = toset(["grown", "reordered", "doomed"])
  name       = "rds-${each.key}"
  subnet_ids = slice(aws_subnet.databases[*].id, 0, 2)
}

resource "aws_db_parameter_group" "main" {
  name   = "rds-main"
  family = "postgres16"

  parameter {
    name  = "log_connections"
    value = "1"
  }
}

resource "aws_db_parameter_group" "doomed" {
  name   = "rds-doomed"
  family = "postgres16"
}

resource "aws_rds_cluster_parameter_group" "main" {
  name   = "rds-main"
  family = "aurora-mysql8.0"

  parameter {
    name  = "time_zone"
    value = "UTC"
  }
}

resource "aws_rds_cluster_parameter_group" "doomed" {
  name   = "rds-doomed"
  family = "aurora-mysql8.0"
}

# moto gives every instance the same resource id, so Terraform can hold only one.
resource "aws_db_instance" "main" {
  identifier              = "rds-main"
  engine                  = "postgres"
  engine_version          = "16.3"
  instance_class          = "db.t4g.micro"
  allocated_storage       = 20
  max_allocated_storage   = 100
  backup_retention_period = 7
  username                = "app"
  password                = "not-a-real-password"
  db_subnet_group_name    = aws_db_subnet_group.main.name
  parameter_group_name    = aws_db_parameter_group.main.name
  vpc_security_group_ids  = [aws_security_group.databases["usual"].id]
  skip_final_snapshot     = true
  tags                    = { Name = "main" }
}

resource "aws_rds_cluster" "provisioned" {
  for_each                        = toset(["orders", "doomed"])
  cluster_identifier              = "rds-${each.key}"
  engine                          = "aurora-mysql"
  master_username                 = "app"
  master_password                 = "not-a-real-password"
  backup_retention_period         = 7
  db_subnet_group_name            = aws_db_subnet_group.main.name
  db_cluster_parameter_group_name = aws_rds_cluster_parameter_group.main.name
  vpc_security_group_ids          = [aws_security_group.databases["usual"].id]
  skip_final_snapshot             = true
  tags                            = { Name = each.key }
}

resource "aws_rds_cluster" "serverless" {
  cluster_identifier  = "rds-reports"
  engine              = "aurora-mysql"
  master_username     = "app"
  master_password     = "not-a-real-password"
  skip_final_snapshot = true

  serverlessv2_scaling_configuration {
    min_capacity = 0.5
    max_capacity = 4
  }
}

# These start after the instance above, which could not tell itself from them while it is being created.
resource "aws_rds_cluster_instance" "orders" {
  count              = 2
  identifier         = "rds-orders-${count.index}"
  cluster_identifier = aws_rds_cluster.provisioned["orders"].id
  engine             = "aurora-mysql"
  instance_class     = "db.r6g.large"
  depends_on         = [aws_db_instance.main]
}

resource "aws_rds_cluster_instance" "reports" {
  identifier         = "rds-reports-0"
  cluster_identifier = aws_rds_cluster.serverless.id
  engine             = "aurora-mysql"
  instance_class     = "db.serverless"
  depends_on         = [aws_db_instance.main]
}

resource "aws_appautoscaling_policy" "tracking" {
  for_each           = toset(["changed", "doomed"])
  name               = "rds-${each.key}"
  policy_type        = "TargetTrackingScaling"
  service_namespace  = "rds"
  resource_id        = "cluster:${aws_rds_cluster.provisioned["orders"].id}"
  scalable_dimension = "rds:cluster:ReadReplicaCount"

  target_tracking_scaling_policy_configuration {
    target_value      = 60.5
    scale_in_cooldown = 300

    predefined_metric_specification {
      predefined_metric_type = "RDSReaderAverageCPUUtilization"
    }
  }
}

resource "aws_appautoscaling_policy" "steps" {
  name               = "rds-steps"
  service_namespace  = "rds"
  resource_id        = "cluster:${aws_rds_cluster.provisioned["orders"].id}"
  scalable_dimension = "rds:cluster:ReadReplicaCount"

  step_scaling_policy_configuration {
    adjustment_type         = "ChangeInCapacity"
    cooldown                = 60
    metric_aggregation_type = "Average"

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
}
