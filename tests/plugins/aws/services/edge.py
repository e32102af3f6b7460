from oracle.changes import drift, gone, harmless


def locked(resource):
    return {"Name": resource["name"], "Scope": "REGIONAL", "Id": resource["id"]}


def list_addresses(aws, ip_set, addresses):
    token = aws.wafv2.get_ip_set(**locked(ip_set))["LockToken"]
    aws.wafv2.update_ip_set(**locked(ip_set), LockToken=token, Addresses=addresses)


@harmless("aws_wafv2_ip_set.offices")
def addresses_reordered(aws, ip_set):
    list_addresses(aws, ip_set, ip_set["addresses"][::-1])


def edit_distribution(aws, distribution, edit):
    reply = aws.cloudfront.get_distribution_config(Id=distribution["id"])
    edit(reply["DistributionConfig"])
    aws.cloudfront.update_distribution(
        Id=distribution["id"], IfMatch=reply["ETag"], DistributionConfig=reply["DistributionConfig"]
    )


@harmless("aws_cloudfront_distribution.site")
def distribution_saved_as_it_was(aws, distribution):
    edit_distribution(aws, distribution, lambda _: None)


@drift("aws_acm_certificate.site", "tags.Owner")
def certificate_tagged(aws, certificate):
    aws.acm.add_tags_to_certificate(
        CertificateArn=certificate["arn"], Tags=[{"Key": "Owner", "Value": "nobody"}]
    )


@drift("aws_wafv2_ip_set.offices", "addresses")
def address_added(aws, ip_set):
    list_addresses(aws, ip_set, [*ip_set["addresses"], "203.0.113.0/24"])


@drift("aws_wafv2_regex_pattern_set.bots", "regular_expression")
def pattern_added(aws, patterns):
    aws.wafv2.update_regex_pattern_set(
        **locked(patterns),
        LockToken=patterns["lock_token"],
        RegularExpressionList=[{"RegexString": "^curl"}, {"RegexString": "^Mozilla"}],
    )


@drift("aws_wafv2_web_acl.site", "default_action")
def everything_allowed(aws, acl):
    reply = aws.wafv2.get_web_acl(**locked(acl))
    aws.wafv2.update_web_acl(
        **locked(acl),
        LockToken=reply["LockToken"],
        VisibilityConfig=reply["WebACL"]["VisibilityConfig"],
        DefaultAction={"Allow": {}},
    )


@drift("aws_cloudfront_origin_access_control.assets", "signing_behavior")
def signing_turned_off(aws, control):
    reply = aws.cloudfront.get_origin_access_control(Id=control["id"])
    settings = reply["OriginAccessControl"]["OriginAccessControlConfig"]
    aws.cloudfront.update_origin_access_control(
        Id=control["id"],
        IfMatch=reply["ETag"],
        OriginAccessControlConfig=settings | {"SigningBehavior": "never"},
    )


@drift("aws_cloudfront_distribution.site", "default_cache_behavior[0].viewer_protocol_policy")
def plain_http_allowed(aws, distribution):
    edit_distribution(
        aws,
        distribution,
        lambda settings: settings["DefaultCacheBehavior"].update(ViewerProtocolPolicy="allow-all"),
    )


@gone("aws_ses_domain_identity.shop")
def identity_deleted(aws, identity):
    aws.ses.delete_identity(Identity=identity["domain"])


@drift("aws_ses_template.welcome", "subject")
def subject_rewritten(aws, template):
    parts = {"SubjectPart": "Goodbye", "TextPart": template["text"], "HtmlPart": template["html"]}
    aws.ses.update_template(Template={"TemplateName": "welcome", **parts})
