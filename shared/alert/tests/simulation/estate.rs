//! What is live and what the states record, at one moment.
//!
//! Each of the two states has a queue. The first also has a security group, whose rules belong to either or to none.

use serde_json::{Value, json};
use truedrift_normalize::{Live, Resource};

pub const NETWORK: usize = 0;
pub const APP: usize = 1;

/// The prefix length that a rule is made with.
pub const NARROW: u8 = 24;

pub const GROUP: &str = "sg-0a1";

#[derive(Clone, Debug, Default)]
pub struct Estate {
    pub stacks: [Stack; 2],
    /// The first is the app's, and stays.
    pub rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Stack {
    pub serial: u64,
    pub is_locked: bool,
    pub live_delay: u64,
    pub recorded_delay: u64,
}

/// Each side is the length of the rule's prefix, if that side has the rule.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rule {
    pub port: u64,
    pub live: Option<u8>,
    /// The stack that has it as a resource, and what that records.
    pub owner: Option<(usize, u8)>,
    /// What a refresh has copied into the group.
    pub copied: Option<u8>,
    /// An apply has made it, and has yet to write its state.
    pub is_being_made: bool,
}

impl Estate {
    pub fn rule(&self, port: u64) -> Rule {
        self.rules.iter().find(|rule| rule.port == port).copied().unwrap_or_default()
    }

    pub fn state(&self, stack: usize) -> Vec<u8> {
        let Stack { serial, recorded_delay, .. } = self.stacks[stack];
        let url = queue_url(stack);
        let mut resources =
            vec![resource("aws_sqs_queue", "jobs", json!({"id": url, "delay_seconds": recorded_delay}))];
        if stack == NETWORK {
            let group = json!({"id": GROUP, "ingress": self.ingress(|rule| rule.copied)});
            resources.push(resource("aws_security_group", "web", group));
        }
        for &Rule { port, owner, .. } in &self.rules {
            let Some((_, prefix)) = owner.filter(|(owner, _)| *owner == stack) else { continue };
            let rule = json!({
                "id": format!("sgr-{port}"), "security_group_id": GROUP,
                "ip_protocol": "tcp", "from_port": port, "to_port": port, "cidr_ipv4": range(prefix),
            });
            resources.push(resource("aws_vpc_security_group_ingress_rule", &format!("port{port}"), rule));
        }
        let resources = resources.join(",");
        format!(r#"{{"version":4,"serial":{serial},"lineage":"stack{stack}","resources":[{resources}]}}"#).into_bytes()
    }

    /// As a reader would find `resource` of `stack`.
    pub fn read(&self, stack: usize, resource: &Resource) -> Live {
        let (name, value) = match resource.type_name.as_str() {
            "aws_sqs_queue" => ("delay_seconds", self.stacks[stack].live_delay.into()),
            "aws_security_group" => ("ingress", self.ingress(|rule| rule.live)),
            _ => match self.rule(port_of(&resource.address)).live {
                Some(prefix) => ("cidr_ipv4", range(prefix).into()),
                None => return Live::Gone,
            },
        };
        Live::Found([(name.to_owned(), value)].into_iter().collect())
    }

    fn ingress(&self, side: impl Fn(&Rule) -> Option<u8>) -> Value {
        let block = |rule: &Rule| {
            let (port, ranges) = (rule.port, [range(side(rule)?)]);
            Some(json!({"protocol": "tcp", "from_port": port, "to_port": port, "cidr_blocks": ranges}))
        };
        self.rules.iter().filter_map(block).collect()
    }
}

pub fn queue_url(stack: usize) -> String {
    format!("https://sqs.eu-west-1.amazonaws.com/111122223333/jobs{stack}")
}

/// That of the rule resource at `address`.
pub fn port_of(address: &str) -> u64 {
    address.rsplit_once(".port").and_then(|(_, port)| port.parse().ok()).expect("it is a rule's address")
}

fn range(prefix: u8) -> String {
    format!("10.0.0.0/{prefix}")
}

fn resource(type_name: &str, name: &str, attributes: Value) -> String {
    format!(
        r#"{{"mode":"managed","type":"{type_name}","name":"{name}",{},"instances":[{{"attributes":{attributes}}}]}}"#,
        r#""provider":"provider[\"registry.terraform.io/hashicorp/aws\"]""#
    )
}
