//! One spot in the comparison: the value that each side has there, and the way back to the resource.

use serde_json::Value;

use crate::model::finding::Side;
use crate::place::Place;

/// `None` where a side lacks the key or member.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sides<'a> {
    pub recorded: Option<&'a Value>,
    pub live: Option<&'a Value>,
    pub desired: Option<&'a Value>,
}

impl<'a> Sides<'a> {
    pub fn declared(&self, side: Side) -> Option<&'a Value> {
        match side {
            Side::Recorded => self.recorded,
            Side::Desired => self.desired,
        }
    }

    pub fn all(&self) -> [Option<&'a Value>; 3] {
        [self.recorded, self.live, self.desired]
    }

    pub fn present(&self) -> impl Iterator<Item = &'a Value> + use<'a> {
        self.all().into_iter().flatten()
    }

    pub fn from([recorded, live, desired]: [Option<&'a Value>; 3]) -> Self {
        Self { recorded, live, desired }
    }
}

#[derive(Clone)]
pub(crate) struct Node<'a> {
    pub parent: Option<&'a Node<'a>>,
    pub way: Way<'a>,
    pub place: Place<'a>,
    pub sides: Sides<'a>,
}

/// How a node is reached from its parent.
#[derive(Clone)]
pub(crate) enum Way<'a> {
    Root,
    Key(&'a str),
    Member {
        index: usize,
        /// Its natural key.
        label: Option<&'a str>,
        /// No side has a second member, so its place alone identifies it.
        is_only: bool,
    },
    /// The same value, parsed or reshaped. Terraform has no path for what lies below.
    Opened,
}

impl<'a> Node<'a> {
    /// The key `name` of this node's object, on every side.
    pub fn field(&'a self, name: &'a str) -> Self {
        let sides = Sides::from(self.sides.all().map(|side| side?.get(name)));
        Self { parent: Some(self), way: Way::Key(name), place: self.place.key(name), sides }
    }

    /// This node, then each one above it.
    pub fn ancestry(&self) -> impl Iterator<Item = &Node<'a>> {
        std::iter::successors(Some(self), |node| node.parent)
    }
}
