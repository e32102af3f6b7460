//! Systems Manager, Resource Groups, Budgets, CloudFormation, the Code services, Image Builder, Amplify and Beanstalk.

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
        about("aws_ssm_document", &[at("hash|created_date", NoWitness)]),
        about("aws_ssm_association", &[at("parameters", Secret)]),
        about("aws_ssm_patch_baseline", &[at("*_filter.values|source.products", OrderFree)]),
        about("aws_resourcegroups_group", &[
            at("resource_query.query.ResourceTypeFilters|resource_query.query.TagFilters|\
                resource_query.query.TagFilters.Values", OrderFree),
        ]),
        about("aws_budgets_budget", &[
            at("cost_filter.values", OrderFree),
            at("limit_amount", MovesWhen { attribute: "auto_adjust_data.auto_adjust_type", is: "*" }),
        ]),
        about("aws_codecommit_approval_rule_template", &[at("rule_content_sha256", NoWitness)]),
        about("aws_codedeploy_deployment_group", &[
            at("autoscaling_groups", MovesWhen {
                attribute: "blue_green_deployment_config.green_fleet_provisioning_option.action",
                is: "COPY_AUTO_SCALING_GROUP",
            }),
        ]),
        about("aws_cloudformation_stack*", &[
            at("on_failure|operation_preferences", ProviderOnly),
            at("parameters.*|parameter_overrides.*", Masked),
        ]),
        about("aws_cloudformation_stack*|awscc_cloudformation_stack*", &[at("parameters|parameter_overrides", Secret)]),
        about("aws_codebuild_project", &[
            at("cache.type", Default("NO_CACHE")),
            at("cache.modes", OrderFree),
            at("environment.environment_variable", OrderFree),
        ]),
        about("aws_codepipeline", &[at("stage.action.configuration.OAuthToken", Masked)]),
        about("aws_amplify_app", &[at("access_token|oauth_token", NeverReturned)]),
        about("aws_elastic_beanstalk_environment", &[at("setting.value|all_settings.value", Secret)]),
    ],
    families: &[],
};
