//! Systems Manager, CloudFormation, CodeBuild, Image Builder, Amplify and Elastic Beanstalk.

use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("*_ssm_parameter", &[
            at("data_type", Default("text")),
            at("tier", Default("Standard")),
            at("value|insecure_value", Secret),
        ]),
        about("aws_ssm_parameter", &[
            at("insecure_value|version", Follows(&["value", "type"])),
            at("version", VersionOf("value")),
            at("type|key_id", Guards),
        ]),
        about("*_ssm_document", &[at("content", Json)]),
        about("aws_ssm_document|aws_imagebuilder_component", &[at("content|data", Yaml)]),
        about("aws_cloudformation_stack*", &[
            at("on_failure|operation_preferences", ProviderOnly),
            at("parameters.*|parameter_overrides.*", Masked),
        ]),
        about("aws_cloudformation_stack*|awscc_cloudformation_stack*", &[at("parameters|parameter_overrides", Secret)]),
        about("aws_codebuild_project", &[
            at("cache.type", Default("NO_CACHE")),
            at("environment.environment_variable", OrderFree),
        ]),
        about("aws_codepipeline", &[at("stage.action.configuration.OAuthToken", Masked)]),
        about("aws_amplify_app", &[at("access_token|oauth_token", NeverReturned)]),
        about("aws_elastic_beanstalk_environment", &[at("setting.value|all_settings.value", Secret)]),
    ],
    families: &[],
};
