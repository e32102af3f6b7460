from oracle.changes import drift, gone, harmless


def update_table(aws, location):
    """As a query engine does, which stamps the table."""
    table = aws.glue.get_table(DatabaseName="sales", Name="orders")["Table"]
    table["Parameters"]["transient_lastDdlTime"] = "1798761600"
    table["StorageDescriptor"]["Location"] = location
    kept = ["Name", "TableType", "Parameters", "StorageDescriptor"]
    aws.glue.update_table(DatabaseName="sales", TableInput={name: table[name] for name in kept})


@harmless("aws_glue_catalog_table.orders")
def table_stamped(aws, table):
    update_table(aws, table["storage_descriptor"][0]["location"])


@harmless("aws_glue_crawler.orders")
def crawler_run(aws, _):
    aws.glue.start_crawler(Name="orders")


@drift("aws_glue_catalog_database.sales", "description")
def database_described(aws, _):
    aws.glue.update_database(
        Name="sales", DatabaseInput={"Name": "sales", "Description": "Do not use"}
    )


@drift("aws_glue_catalog_table.orders", "storage_descriptor[0].location")
def table_moved(aws, _):
    update_table(aws, "s3://elsewhere/orders/")


@gone("aws_glue_job.load")
def job_deleted(aws, _):
    aws.glue.delete_job(JobName="load")


@drift("aws_glue_crawler.orders", "tags.Owner")
def crawler_tagged(aws, crawler):
    aws.glue.tag_resource(ResourceArn=crawler["arn"], TagsToAdd={"Owner": "nobody"})


@drift("aws_athena_workgroup.analysts", "tags.Owner")
def workgroup_tagged(aws, group):
    aws.athena.tag_resource(ResourceARN=group["arn"], Tags=[{"Key": "Owner", "Value": "nobody"}])


@drift("aws_kinesis_stream.clicks", "retention_period")
def retention_shortened(aws, _):
    aws.kinesis.decrease_stream_retention_period(StreamName="clicks", RetentionPeriodHours=24)


@drift("aws_kinesis_firehose_delivery_stream.clicks", "extended_s3_configuration[0].bucket_arn")
def delivery_redirected(aws, stream):
    aws.firehose.update_destination(
        DeliveryStreamName="clicks",
        CurrentDeliveryStreamVersionId=stream["version_id"],
        DestinationId=stream["destination_id"],
        ExtendedS3DestinationUpdate={"BucketARN": "arn:aws:s3:::elsewhere"},
    )
