//! The postgresql provider.

use super::family::{Parent, adds};
use super::row::Fact::*;
use super::row::{Table, about, at};

const ROLE: Parent = Parent { types: "postgresql_role", key: "name" };

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("postgresql_grant|postgresql_default_privileges", &[at("privileges", Caseless), at("privileges", OrderFree)]),
        about("postgresql_grant_role", &[at("id", Follows(&["with_admin_option"]))]),
        about("postgresql_role", &[
            at("roles", OrderFree),
            at("login|create_database|replication|inherit|valid_until", Guards),
        ]),
        about("postgresql_database|postgresql_schema", &[at("owner", Guards)]),
        about("postgresql_publication", &[
            at("publish_param|tables", OrderFree),
            at("tables", MovesWhen { attribute: "all_tables", is: "true" }),
        ]),
        about("postgresql_user_mapping", &[at("options", Secret)]),
    ],
    families: &[ROLE.list("roles", &[adds("postgresql_grant_role", "role", &["grant_role"])]).mixed()],
};
