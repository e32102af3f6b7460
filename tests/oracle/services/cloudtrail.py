from ..changes import drift, gone, harmless


def before_apply(aws):
    aws.s3.create_bucket(Bucket="trail-logs")
    aws.sns.create_topic(Name="trail-deliveries")


def home(aws, trail):
    return aws.client("cloudtrail", trail["region"])


def select(aws, trail, kind):
    selector = {"ReadWriteType": kind, "IncludeManagementEvents": True, "DataResources": []}
    home(aws, trail).put_event_selectors(TrailName=trail["arn"], EventSelectors=[selector])


@harmless('aws_cloudtrail.plain["stopped"]')
def default_selector_saved(aws, trail):
    select(aws, trail, "All")


@drift('aws_cloudtrail.plain["stopped"]', "enable_logging")
def logging_stopped(aws, trail):
    home(aws, trail).stop_logging(Name=trail["arn"])


@drift('aws_cloudtrail.plain["narrowed"]', "event_selector")
def writes_no_longer_logged(aws, trail):
    select(aws, trail, "ReadOnly")


@gone('aws_cloudtrail.plain["doomed"]')
def trail_deleted(aws, trail):
    home(aws, trail).delete_trail(Name=trail["name"])


@drift("aws_cloudtrail.full", "enable_log_file_validation", "s3_bucket_name", "tags.Team")
def trail_edited(aws, trail):
    home(aws, trail).update_trail(
        Name=trail["arn"], EnableLogFileValidation=False, S3BucketName="a-strangers-bucket"
    )
    home(aws, trail).add_tags(
        ResourceId=trail["arn"], TagsList=[{"Key": "Team", "Value": "nobody"}]
    )


@drift("aws_cloudtrail.advanced", "advanced_event_selector")
def deletions_no_longer_logged(aws, trail):
    selectors = home(aws, trail).get_event_selectors(TrailName=trail["arn"])[
        "AdvancedEventSelectors"
    ]
    selectors[0]["FieldSelectors"].append({"Field": "eventName", "NotEquals": ["DeleteObject"]})
    home(aws, trail).put_event_selectors(TrailName=trail["arn"], AdvancedEventSelectors=selectors)
