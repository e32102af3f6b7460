//! What a table is made of. Types and attributes are patterns, and attributes are dotted names without indexes.

use super::family::Family;

/// All that is known of one service or provider, and that no schema holds.
pub(crate) struct Table {
    pub about: &'static [About],
    pub families: &'static [Family],
}

pub(crate) struct About {
    pub types: &'static str,
    pub rows: &'static [Row],
    /// The types that rules look up to judge these, beside those that own their members.
    pub evidence: &'static str,
}

pub(crate) struct Row {
    pub at: &'static str,
    pub fact: Fact,
}

pub(super) const fn about(types: &'static str, rows: &'static [Row]) -> About {
    About { types, rows, evidence: "" }
}

pub(super) const fn at(at: &'static str, fact: Fact) -> Row {
    Row { at, fact }
}

impl About {
    pub(super) const fn judged_by(self, evidence: &'static str) -> Self {
        Self { evidence, ..self }
    }
}

/// Another attribute that a fact names stands in the same block, or in one above.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fact {
    // How a value may be spelled.
    Caseless,
    /// Its spaces go as well: `West Europe`.
    Location,
    DnsName,
    /// A DNS name, in the kinds of record that name a host.
    RecordData,
    /// In an A record, `dualstack.` before a load balancer's name changes nothing.
    AliasTarget,
    /// It may be given without the name of its zone.
    NameInZone {
        zone_type: &'static str,
        zone_id: &'static str,
    },
    /// JSON, under a name that is otherwise taken for text.
    Json,
    /// It takes YAML as well as JSON.
    Yaml,
    Hcl,
    /// A document in which `"5"` and `5` are the same.
    LooseNumbers,
    /// A Kubernetes quantity, such as `500m` or `1Gi`.
    Quantity,
    /// A duration in which a bare number is seconds, and `d` is days.
    Seconds,
    IpProtocol,
    OrderFree,
    /// Named members, whose order matters only if a name repeats or one refers to another by this mark.
    OrderFreeUnless(&'static str),
    /// The number by which the members of its list are sorted.
    Rank,
    /// Words that the service takes for one.
    Synonyms(&'static [&'static str]),

    // What it means that a value is not there.
    /// As JSON, or as a bare string.
    Default(&'static str),
    /// A default that the service came to fill in. Its going away is a change.
    NewDefault(&'static str),
    /// The service takes it, and reads it back blank.
    NeverReturned,
    /// It steers only the provider, so an apply that first sets it changes nothing in the service.
    ProviderOnly,
    /// The service returns a mask in its place.
    Masked,
    /// An empty block still says something here.
    PresenceIsMeaning,
    /// It reads back blank or zero while `switch` has one of the values `is`.
    OffWhen {
        switch: &'static str,
        is: &'static str,
    },
    /// It has no effect, whatever its value, while `switch` has one of the values `is`.
    UnusedWhen {
        switch: &'static str,
        is: &'static str,
    },
    /// The service lists every possible member, with `enabled = false` on those that nobody asked for.
    ListedWhileOff,
    /// The provider plans nothing for it while it is unset, although it does not compute it.
    KeptWhenUnset,
    /// The platform gives it a first value, or a further member, in its own time.
    Assigned,
    /// A Kubernetes resource of this type can set this entry or member, and has it in `attribute`.
    PatchedBy {
        type_name: &'static str,
        attribute: &'static str,
    },

    // What the service does by itself.
    /// It moves while `attribute` has, or had, one of the values `is`. A block that is there fits `*`.
    MovesWhen {
        attribute: &'static str,
        is: &'static str,
    },
    /// The platform or its tools stamp it, and it configures nothing.
    Bookkeeping,
    /// The schema lets a configuration write it, but only the service sets it.
    ReadOnly,
    /// The service shows the next run of the cron expression in `recurrence`.
    NextRun {
        recurrence: &'static str,
    },
    ApplyMethod,
    FilledUpToThree,
    /// A Serverless v2 capacity range.
    ServerlessRange,
    /// The list of a cluster's members, which are of this type.
    MembersOf(&'static str),
    Upgraded {
        opt_in: &'static str,
    },
    /// `latest` reads back as one of these versions.
    Latest(&'static str),
    /// `resource_id` is the scaling target's, with the resource's attributes in braces.
    Scaled {
        dimension: &'static str,
        resource_id: &'static str,
    },
    /// `switch` may be a block that holds the bounds.
    ScalesItself {
        switch: &'static str,
        min: &'static str,
        max: &'static str,
    },
    /// The cluster autoscaler moves it, if the resource has one of these tags.
    ScaledIfTagged {
        tags: &'static str,
        min: &'static str,
        max: &'static str,
    },
    /// `limit` may be empty.
    Grows {
        switch: &'static str,
        limit: &'static str,
    },

    // What a change means.
    /// It shows the same setting as these attributes, and changes when they do.
    Follows(&'static [&'static str]),
    /// Each member repeats, under `key`, a member of one of these lists.
    Repeats {
        lists: &'static [&'static str],
        key: &'static str,
    },
    /// Nothing else shows that the resource's content was replaced.
    Content,
    /// The same, where `attribute` has one of the values `is`. Otherwise the service renews the content.
    ContentWhen {
        attribute: &'static str,
        is: &'static str,
    },
    /// A read-only status, which has one of these values only after somebody stopped the resource.
    StoppedAs(&'static str),
    /// It is named like a hash or a time of birth, but only follows edits of what is compared itself.
    NoWitness,
    /// A flag that a sibling sets as its own `status`: the one whose `key` is this resource's id, with this `name`.
    SwitchedBy {
        type_name: &'static str,
        key: &'static str,
        name: &'static str,
    },
    /// It is new when the resource is made again.
    Identity,
    /// It counts the writes of the attribute named, which a reader may leave unread.
    VersionOf(&'static str),
    /// It touches access, exposure, encryption, protection, backups or logging, although its name does not say so.
    Guards,
    /// The service fills it in, although its name reads like that of a guard.
    Reports,
    /// People put secrets here that nothing marks.
    Secret,
    /// Its top-level attribute repeats this one, without the marks on its secrets.
    CopyOf(&'static str),
    /// It is set once the resource's value is deleted, although the resource is still there.
    Deletion,
}
