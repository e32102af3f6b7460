resource "random_password" "reporting" {
  length  = 24
  special = false
}

resource "terraform_data" "migration" {
  input = 42
}

resource "postgresql_role" "owner" {
  name = "shop_owner"
}

resource "postgresql_role" "readers" {
  name = "readers"
}

resource "postgresql_role" "writers" {
  name = "writers"
}

resource "postgresql_role" "doomed" {
  name = "doomed"
}

resource "postgresql_role" "app" {
  name             = "app"
  login            = true
  password         = "planted-old-app"
  connection_limit = 20
  roles            = [postgresql_role.readers.name, postgresql_role.writers.name]
  search_path      = ["sales", "public"]
  valid_until      = "2099-01-01 00:00:00+00"
}

resource "postgresql_role" "reporting" {
  name     = "reporting"
  login    = true
  password = random_password.reporting.result
}

resource "postgresql_role" "analyst" {
  name = "analyst"
  lifecycle {
    ignore_changes = [roles]
  }
}

resource "postgresql_grant_role" "analyst" {
  for_each   = { readers = postgresql_role.readers.name, writers = postgresql_role.writers.name }
  role       = postgresql_role.analyst.name
  grant_role = each.value
}

resource "postgresql_database" "shop" {
  name             = "shop"
  owner            = postgresql_role.owner.name
  connection_limit = 50
}

resource "postgresql_schema" "sales" {
  name     = "sales"
  database = postgresql_database.shop.name
  owner    = postgresql_role.owner.name
}

resource "postgresql_grant" "database" {
  database    = postgresql_database.shop.name
  role        = postgresql_role.readers.name
  object_type = "database"
  privileges  = ["CONNECT", "TEMPORARY"]
}

resource "postgresql_grant" "schema" {
  database    = postgresql_database.shop.name
  role        = postgresql_role.readers.name
  schema      = postgresql_schema.sales.name
  object_type = "schema"
  privileges  = ["USAGE"]
}

resource "postgresql_grant" "tables" {
  database    = postgresql_database.shop.name
  role        = postgresql_role.readers.name
  schema      = postgresql_schema.sales.name
  object_type = "table"
  privileges  = ["SELECT"]
  depends_on  = [postgresql_grant.schema]
}

resource "postgresql_default_privileges" "tables" {
  for_each    = { readers = ["SELECT"], writers = ["INSERT", "UPDATE"], app = ["ALL"] }
  database    = postgresql_database.shop.name
  schema      = postgresql_schema.sales.name
  owner       = postgresql_role.owner.name
  role        = each.key
  object_type = "table"
  privileges  = each.value
  depends_on  = [postgresql_role.app]
}

resource "postgresql_extension" "trigrams" {
  name     = "pg_trgm"
  database = postgresql_database.shop.name
}

resource "postgresql_function" "with_tax" {
  name     = "with_tax"
  database = postgresql_database.shop.name
  schema   = postgresql_schema.sales.name
  returns  = "numeric"
  language = "plpgsql"
  arg {
    name = "net"
    type = "numeric"
  }
  body = <<-SQL
    BEGIN
      RETURN net * 1.2;
    END;
  SQL
}

resource "postgresql_publication" "changes" {
  name          = "changes"
  database      = postgresql_database.shop.name
  publish_param = ["insert", "update"]
}

resource "postgresql_extension" "foreign" {
  name     = "postgres_fdw"
  database = "postgres"
}

# Nothing queries it, so nothing connects to it.
resource "postgresql_server" "warehouse" {
  server_name = "warehouse"
  fdw_name    = postgresql_extension.foreign.name
  options     = { dbname = "warehouse" }
}

resource "postgresql_user_mapping" "app" {
  server_name = postgresql_server.warehouse.server_name
  user_name   = postgresql_role.app.name
  options     = { user = "app", password = "planted-old-mapping" }
}
