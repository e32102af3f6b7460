from oracle.changes import drift, gone, harmless

PARALLELISM = 1


@harmless("postgresql_grant.tables")
def table_created_under_the_default_privileges(sql, _):
    sql("SET ROLE shop_owner; CREATE TABLE sales.orders AS SELECT 1 AS id")


@harmless("postgresql_role.app")
def memberships_granted_again_in_another_order(sql, _):
    sql("REVOKE readers, writers FROM app; GRANT writers TO app; GRANT readers TO app")


@harmless("postgresql_grant.database")
def privileges_granted_again_in_another_order(sql, _):
    sql("REVOKE ALL ON DATABASE shop FROM readers; GRANT TEMP, CONNECT ON DATABASE shop TO readers")


@harmless("postgresql_role.app")
def same_password_set_again(sql, _):
    sql("ALTER ROLE app PASSWORD 'planted-old-app'")


@harmless("postgresql_database.shop")
def vacuumed(sql, _):
    sql("VACUUM ANALYZE sales.orders")


@drift("postgresql_role.app", "superuser")
def made_superuser(sql, _):
    sql("ALTER ROLE app SUPERUSER")


# The provider takes any SCRAM hash for the recorded password, and compares only MD5.
@drift("postgresql_role.reporting", "password")
def password_replaced(sql, _):
    sql("SET password_encryption = md5; ALTER ROLE reporting PASSWORD 'planted-new-reporting'")


@drift("postgresql_role.analyst", "roles")
def membership_that_nothing_manages(sql, _):
    sql("GRANT pg_read_all_data TO analyst")


@gone("postgresql_role.doomed")
def role_dropped(sql, _):
    sql("DROP ROLE doomed")


@gone('postgresql_grant_role.analyst["writers"]')
def membership_revoked(sql, _):
    sql("REVOKE writers FROM analyst")


@drift('postgresql_grant_role.analyst["readers"]', "with_admin_option")
def admin_option_granted(sql, _):
    sql("GRANT readers TO analyst WITH ADMIN OPTION")


@drift("postgresql_database.shop", "connection_limit")
def connection_limit_lifted(sql, _):
    sql("ALTER DATABASE shop CONNECTION LIMIT -1")


@drift("postgresql_schema.sales", "owner")
def owner_changed(sql, _):
    sql("ALTER SCHEMA sales OWNER TO app")


@drift("postgresql_grant.schema", "privileges")
def privilege_granted(sql, _):
    sql("GRANT CREATE ON SCHEMA sales TO readers")


@drift("postgresql_grant.tables", "privileges")
def privilege_revoked(sql, _):
    sql("REVOKE SELECT ON sales.orders FROM readers")


@drift('postgresql_default_privileges.tables["writers"]', "privileges")
def default_privilege_granted(sql, _):
    defaults = "ALTER DEFAULT PRIVILEGES FOR ROLE shop_owner IN SCHEMA sales"
    sql(f"{defaults} GRANT DELETE ON TABLES TO writers")


@drift('postgresql_default_privileges.tables["app"]', "privileges")
def one_of_all_privileges_revoked(sql, _):
    defaults = "ALTER DEFAULT PRIVILEGES FOR ROLE shop_owner IN SCHEMA sales"
    sql(f"{defaults} REVOKE DELETE ON TABLES FROM app")


@drift("postgresql_extension.trigrams", "schema")
def extension_moved(sql, _):
    sql("ALTER EXTENSION pg_trgm SET SCHEMA sales")


@drift("postgresql_function.with_tax", "body")
def body_replaced(sql, _):
    sql(
        "CREATE OR REPLACE FUNCTION sales.with_tax(net numeric) RETURNS numeric LANGUAGE plpgsql "
        "AS 'BEGIN RETURN net; END;'"
    )


@drift("postgresql_publication.changes", "publish_param")
def deletions_published(sql, _):
    sql("ALTER PUBLICATION changes SET (publish = 'insert, update, delete')")


@drift("postgresql_server.warehouse", "options")
def other_database_named(sql, _):
    sql("ALTER SERVER warehouse OPTIONS (SET dbname 'staging')", "postgres")


@drift("postgresql_user_mapping.app", "options")
def mapped_password_replaced(sql, _):
    options = "OPTIONS (SET password 'planted-new-mapping')"
    sql(f"ALTER USER MAPPING FOR app SERVER warehouse {options}", "postgres")
