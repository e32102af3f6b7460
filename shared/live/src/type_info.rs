//! What is told of a type that can be read.

/// What a reader covers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TypeInfo {
    /// The Terraform type, such as `aws_rds_cluster`.
    pub name: &'static str,
    /// Named like its SDK crate, and like the Cargo feature that builds it.
    pub service: &'static str,
    /// The top-level attributes that are read.
    pub compared: Vec<&'static str>,
    /// Attributes, each with the reason. A field of a block is dotted.
    pub left_out: Vec<(&'static str, &'static str)>,
    /// The IAM actions that reading it takes.
    pub actions: Vec<&'static str>,
    /// Actions that its CloudFormation schema asks for too, but that return secrets or change things.
    pub withheld: Vec<&'static str>,
    /// What else a user should know, such as a change that goes unnoticed.
    pub note: Option<&'static str>,
}
