//! Which resources manage a part of another.

/// An attribute of a parent whose members, or whose whole value, separate resources can manage.
///
/// A ledger keeps claims under the first of `parents` and under `attribute`, so neither may be respelled.
pub(crate) struct Family {
    pub parents: &'static str,
    /// The attribute by which owners name the parent.
    pub parent_key: &'static str,
    pub attribute: &'static str,
    pub member: Member,
    pub owners: &'static [Owner],
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Plain,
    /// Each member opens access, and keeps an identity of its own.
    Guarded,
    /// The parent usually has members of its own beside the owned ones, and they guard something.
    Mixed,
}

/// What identifies a member, on the parent or on its owner.
#[derive(Clone, Copy)]
pub(crate) enum Member {
    /// The member is a string.
    Itself,
    /// The first of these fields that is set. A dotted name reaches into a block.
    Field(&'static [&'static str]),
    /// The member is an entry of a map.
    MapKey,
    GroupRule,
    /// The owner manages all of the attribute.
    Whole,
}

pub(crate) struct Owner {
    pub type_name: &'static str,
    /// The attribute that names one parent or several.
    pub parent: &'static str,
    pub member: Member,
    /// An attribute and the value that it must have.
    pub only_if: Option<(&'static str, &'static str)>,
    /// Empty where a member's key says all of it.
    pub holds: &'static [Held],
    /// It has its members' keys and nothing of their content, so it answers only for their coming and going.
    pub only_lists: bool,
}

/// Where an owner has what its parent shows.
pub(crate) struct Held {
    /// A pattern for the parent's attributes or, in a family of members, for a member's fields.
    pub shown_as: &'static str,
    pub own: Own,
}

#[derive(Clone, Copy)]
pub(crate) enum Own {
    /// These dotted attributes, in a shape of their own.
    Attributes(&'static [&'static str]),
    /// The attribute of the same name.
    Same,
    Everything,
    /// Nowhere: the parent has some value there because this owner exists.
    Implied,
}

pub(super) const fn held(shown_as: &'static str, own: &'static [&'static str]) -> Held {
    Held { shown_as, own: Own::Attributes(own) }
}

pub(super) const fn same(shown_as: &'static str) -> Held {
    Held { shown_as, own: Own::Same }
}

pub(super) const fn implied(shown_as: &'static str) -> Held {
    Held { shown_as, own: Own::Implied }
}

pub(super) const EVERY_FIELD: &[Held] = &[Held { shown_as: "*", own: Own::Everything }];
const ALL_THE_SAME: &[Held] = &[same("*")];

/// A resource that adds a member, and has its key in the first of `fields` that is set.
pub(super) const fn adds(type_name: &'static str, parent: &'static str, fields: &'static [&'static str]) -> Owner {
    Owner { type_name, parent, member: Member::Field(fields), only_if: None, holds: &[], only_lists: false }
}

/// A resource that has the key of every member in `fields`, and reports one that it does not expect.
pub(super) const fn lists(type_name: &'static str, parent: &'static str, fields: &'static [&'static str]) -> Owner {
    Owner { only_lists: true, ..adds(type_name, parent, fields) }
}

/// A resource that manages a whole attribute, by default under the same name.
pub(super) const fn sets(type_name: &'static str, parent: &'static str) -> Owner {
    Owner { type_name, parent, member: Member::Whole, only_if: None, holds: ALL_THE_SAME, only_lists: false }
}

impl Owner {
    pub(super) const fn holding(self, holds: &'static [Held]) -> Self {
        Self { holds, ..self }
    }

    pub(super) const fn only_if(self, attribute: &'static str, is: &'static str) -> Self {
        Self { only_if: Some((attribute, is)), ..self }
    }
}

/// Parent types, with the attribute that owners know them by.
#[derive(Clone, Copy)]
pub(super) struct Parent {
    pub types: &'static str,
    pub key: &'static str,
}

impl Parent {
    pub const fn members(self, attribute: &'static str, member: Member, owners: &'static [Owner]) -> Family {
        Family { parents: self.types, parent_key: self.key, attribute, member, owners, kind: Kind::Plain }
    }

    /// A list of strings, to which each owner adds some.
    pub const fn list(self, attribute: &'static str, owners: &'static [Owner]) -> Family {
        self.members(attribute, Member::Itself, owners)
    }

    /// Attributes that only repeat what one other resource manages.
    pub const fn mirror(self, attribute: &'static str, owners: &'static [Owner]) -> Family {
        self.members(attribute, Member::Whole, owners)
    }
}

impl Family {
    pub(super) const fn guarded(self) -> Self {
        Self { kind: Kind::Guarded, ..self }
    }

    pub(super) const fn mixed(self) -> Self {
        Self { kind: Kind::Mixed, ..self }
    }
}
