//! A program written against release 482db4f. It names every public path, spells out every public struct and matches
//! every closed enum, so that a renamed item, a new field or a new variant fails to compile. Its files are never edited.

mod alert;
mod check;
mod normalize;
mod sources;
