from ..changes import drift, gone, harmless

MORE_READS = {"ReadCapacityUnits": 20, "WriteCapacityUnits": 5}
MORE_INDEX_READS = [{"Update": {"IndexName": "by-customer", "ProvisionedThroughput": MORE_READS}}]


@harmless('aws_dynamodb_table.provisioned["sessions"]')
def table_and_index_scaled_by_their_targets(aws, table):
    targets = {"table": "table/sessions", "index": "table/sessions/index/by-customer"}
    for kind, resource_id in targets.items():
        aws.application_autoscaling.register_scalable_target(
            ServiceNamespace="dynamodb",
            ResourceId=resource_id,
            ScalableDimension=f"dynamodb:{kind}:ReadCapacityUnits",
            MinCapacity=5,
            MaxCapacity=50,
        )
    aws.dynamodb.update_table(
        TableName=table["name"],
        ProvisionedThroughput=MORE_READS,
        GlobalSecondaryIndexUpdates=MORE_INDEX_READS,
    )


@harmless("aws_dynamodb_table.orders")
def item_written(aws, table):
    item = {"customer": {"S": "ada"}, "order": {"S": "1"}}
    aws.dynamodb.put_item(TableName=table["name"], Item=item)


@drift('aws_dynamodb_table.provisioned["carts"]', "read_capacity", "global_secondary_index")
def table_and_index_scaled_without_a_target(aws, table):
    aws.dynamodb.update_table(
        TableName=table["name"],
        ProvisionedThroughput=MORE_READS,
        GlobalSecondaryIndexUpdates=MORE_INDEX_READS,
    )


@drift("aws_dynamodb_table.orders", "point_in_time_recovery[0].enabled")
def recovery_turned_off(aws, table):
    aws.dynamodb.update_continuous_backups(
        TableName=table["name"],
        PointInTimeRecoverySpecification={"PointInTimeRecoveryEnabled": False},
    )


@drift("aws_dynamodb_table.orders", "ttl")
def expiry_turned_off(aws, table):
    aws.dynamodb.update_time_to_live(
        TableName=table["name"],
        TimeToLiveSpecification={"Enabled": False, "AttributeName": "expires"},
    )


@drift("aws_dynamodb_table.orders", "deletion_protection_enabled")
def deletion_protection_turned_on(aws, table):
    aws.dynamodb.update_table(TableName=table["name"], DeletionProtectionEnabled=True)


@gone('aws_dynamodb_table.provisioned["retired"]')
def table_deleted(aws, table):
    aws.dynamodb.delete_table(TableName=table["name"])
