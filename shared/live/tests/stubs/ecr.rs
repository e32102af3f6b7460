//! ECR.

use crate::harness::*;

fn registry() -> Stub {
    Stub::new().on("ListTagsForResource", Reply::json(json!({"tags": []}))).answer("DescribeRepositories", |request| {
        let names = request.json["repositoryNames"].as_array().unwrap();
        if names.contains(&json!("deleted")) {
            return Reply::error(400, "RepositoryNotFoundException");
        }
        let repositories = names.iter().map(|name| json!({"repositoryName": name, "repositoryArn": "arn:repository"}));
        Reply::json(json!({"repositories": repositories.collect::<Vec<_>>()}))
    })
}

fn repository(name: &str) -> Resource {
    resource("aws_ecr_repository", json!({"id": name}))
}

#[test]
fn a_deleted_repository_does_not_take_its_batch_with_it() {
    let read = registry().read(["web", "deleted"].map(repository));

    read[0].assert_has(json!({"name": "web"}));
    assert!(read[1].is_gone());
}

#[test]
fn repositories_are_described_a_hundred_at_a_time() {
    let stub = registry().on("DescribeRepositories", Reply::json(json!({"repositories": []})));

    stub.read((0..101).map(|number| repository(&format!("web-{number}"))));

    let calls = stub.calls("DescribeRepositories");
    assert_eq!(
        calls.iter().map(|call| call.json["repositoryNames"].as_array().unwrap().len()).collect::<Vec<_>>(),
        [100, 1]
    );
}

#[test]
fn each_policy_has_its_own_way_to_be_gone() {
    let stub = Stub::new()
        .on("GetRepositoryPolicy", Reply::error(400, "RepositoryPolicyNotFoundException"))
        .on("GetLifecyclePolicy", Reply::error(400, "LifecyclePolicyNotFoundException"));

    assert!(stub.read_one("aws_ecr_repository_policy", json!({"id": "web"})).is_gone());
    assert!(stub.read_one("aws_ecr_lifecycle_policy", json!({"id": "web"})).is_gone());
}
