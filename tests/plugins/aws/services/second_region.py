from oracle.changes import drift, gone

from ..estate import EUROPE

PROVIDER = "aws.europe"


@drift("aws_cloudwatch_event_bus.orders", "tags.Team")
def tag_replaced(aws, bus):
    aws.client("events", EUROPE).tag_resource(
        ResourceARN=bus["arn"], Tags=[{"Key": "Team", "Value": "nobody"}]
    )


@gone("aws_glue_catalog_database.sales")
def database_deleted(aws, _):
    aws.client("glue", EUROPE).delete_database(Name="sales")
