variable "tags" {
  type    = map(string)
  default = { team = "orders" }
}

resource "aws_rds_cluster" "orders" {
  cluster_identifier      = "orders"
  engine                  = "aurora-postgresql"
  master_username         = "root"
  master_password         = "only-on-the-emulator"
  backup_retention_period = 7
  apply_immediately       = true
  skip_final_snapshot     = true
  tags                    = var.tags
}

resource "aws_rds_cluster_instance" "orders" {
  identifier         = "orders-0"
  cluster_identifier = aws_rds_cluster.orders.id
  engine             = aws_rds_cluster.orders.engine
  instance_class     = "db.r6g.large"
}
