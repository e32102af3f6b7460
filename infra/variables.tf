# What to watch

variable "state_buckets" {
  description = "Names of the existing buckets to watch. They must be in the provider's region."
  type        = set(string)
  default     = []

  validation {
    condition     = length(var.state_buckets) + length(var.foreign_state_buckets) > 0 && alltrue([for name in var.state_buckets : can(regex("^[\\w.-]+$", name))])
    error_message = "Give at least one bucket, by its bare name: no s3://, ARN or prefix."
  }
}

variable "foreign_state_buckets" {
  description = "Buckets in other accounts or regions: each name, with the id of its account. modules/foreign-bucket sends their events."
  type        = map(string)
  default     = {}
  nullable    = false

  validation {
    condition     = alltrue([for name, id in var.foreign_state_buckets : can(regex("^[\\w.-]+$", name)) && can(regex("^\\d{12}$", id))])
    error_message = "Write each as \"BUCKET\" = \"ACCOUNT\": a bare name, and an id of 12 digits in quotes."
  }
}

variable "key_patterns" {
  description = "The keys that are states, plans or manifests. `*` matches any text, slashes included. The functions can read no other object."
  type        = list(string)
  default     = ["*.tfstate"]

  validation {
    condition     = length(var.key_patterns) > 0 && alltrue([for pattern in var.key_patterns : can(regex("^[^/?$][^?$]*$", pattern))])
    error_message = "Give at least one pattern. None may start with a slash, or hold ? or $, which IAM would expand: write * in their place."
  }
}

variable "overwrite_bucket_notifications" {
  description = "Turn on each watched bucket's EventBridge events. A bucket has one notification configuration, so this erases whatever else is in it."
  type        = bool
  default     = false
}

variable "schedule" {
  description = "When to audit every state, as an EventBridge rate() or cron() expression."
  type        = string
  default     = "rate(1 hour)"

  validation {
    condition     = can(regex("^(rate|cron)\\(.+\\)$", var.schedule))
    error_message = "Write the schedule like rate(1 hour) or cron(0 6 * * ? *)."
  }
}

variable "config" {
  description = "The text of truedrift.toml, such as file(\"truedrift.toml\")."
  type        = string
  default     = ""
}

variable "lock_table" {
  description = "Name of the DynamoDB table that locks the states, if there is one. S3 lock files need no setting."
  type        = string
  default     = null
}

variable "lock_tables" {
  description = "Other lock tables, by name or ARN, each for the states that match `source`, such as s3://acme-data/*. The first match wins over lock_table."
  type        = list(object({ source = string, table = string }))
  default     = []
  nullable    = false

  validation {
    condition     = alltrue([for lock in var.lock_tables : can(regex("^(arn:[\\w-]+:dynamodb:[\\w-]+:\\d{12}:table/)?[\\w.-]{3,255}$", lock.table))])
    error_message = "Give each table by its name, or as arn:aws:dynamodb:REGION:ACCOUNT:table/NAME."
  }
}

variable "read_string_parameters" {
  description = "Compare the values of SSM String and StringList parameters, and grant ssm:GetParameters for it. A SecureString is never fetched."
  type        = bool
  default     = false
  nullable    = false
}

# Whom to tell

variable "email_addresses" {
  description = "Addresses to subscribe to the topic. Each must confirm before it gets anything."
  type        = set(string)
  default     = []
}

variable "topic_kms_key_arn" {
  description = "A customer-managed key that encrypts the topic. Its policy must admit cloudwatch.amazonaws.com, or the alarms cannot publish."
  type        = string
  default     = null
}

variable "extra_topic_arns" {
  description = "The topics that `[[topic]]` names in the configuration. A `*` in an ARN admits many."
  type        = list(string)
  default     = []
}

variable "extra_topic_kms_key_arns" {
  description = "The customer-managed keys that encrypt those topics, where they differ from topic_kms_key_arn."
  type        = list(string)
  default     = []
  nullable    = false
}

variable "alarm_topic_arns" {
  description = "Where the alarms go. By default, to the module's own topic."
  type        = list(string)
  default     = null
}

variable "audit_overdue_hours" {
  description = "Hours without a completed audit before the alarm goes off. Keep it above the schedule's longest gap."
  type        = number
  default     = 3

  validation {
    condition     = contains(range(1, 169), var.audit_overdue_hours)
    error_message = "CloudWatch allows a whole number of hours from 1 to 168."
  }
}

variable "cloudtrail_events" {
  description = "Check a resource within a minute of a write call on it. It takes a trail that is logging."
  type        = bool
  default     = false
  nullable    = false
}

variable "event_account_ids" {
  description = "The other accounts that forward their events, through modules/forward-events."
  type        = set(string)
  default     = []
  nullable    = false

  validation {
    condition     = alltrue([for id in var.event_account_ids : can(regex("^\\d{12}$", id))])
    error_message = "An account id has 12 digits."
  }

  validation {
    condition     = length(var.event_account_ids) == 0 || var.cloudtrail_events
    error_message = "These are for CloudTrail's events, and cloudtrail_events is off."
  }
}

# What else may be read

variable "look_up_callers" {
  description = "Look up in CloudTrail's history who touched what an audit finds. It needs no trail."
  type        = bool
  default     = true
  nullable    = false
}

variable "sweep_unmanaged" {
  description = "With each audit, list what no watched state holds, and alert on what is new. The role gains the list actions."
  type        = bool
  default     = false
  nullable    = false
}

variable "state_kms_key_arns" {
  description = "The customer-managed keys that encrypt the states, the lock table or the plugins."
  type        = list(string)
  default     = []
}

variable "account_roles" {
  description = "One role for many accounts: arn:aws:iam::{account}:role/NAME, the ids in which it may be assumed (or \"*\"), and what its trust policy asks for."
  type        = object({ role = string, allow = list(string), external_id = optional(string) })
  default     = null

  validation {
    condition     = var.account_roles == null || can(regex("^arn:[\\w-]+:iam::\\{account\\}:role/[\\w+=,.@/-]+$", var.account_roles.role))
    error_message = "Write the role as arn:aws:iam::{account}:role/NAME."
  }

  validation {
    condition     = var.account_roles == null || can(regex("^((\\d{12}|\\*)( |$))+$", join(" ", var.account_roles.allow)))
    error_message = "allow lists account ids of 12 digits in quotes, or \"*\" for any that a state names."
  }

  validation {
    condition     = var.account_roles == null || !can(regex("(?m)^\\s*\\[accounts\\]", var.config))
    error_message = "This writes [accounts] into the configuration, which already has that table. Remove one of the two."
  }
}

variable "read_role_arns" {
  description = "The roles that `[[account]]` names in the configuration."
  type        = list(string)
  default     = []
}

variable "extra_read_policies" {
  description = "IAM policy documents for the reads that awscc types need, as `truedrift policy --only-sources SOURCE...` prints them."
  type        = list(string)
  default     = []

  validation {
    condition     = alltrue([for policy in var.extra_read_policies : can(jsondecode(policy).Statement)])
    error_message = "Each must be the JSON text of a policy, not an ARN or a file name."
  }
}

# The providers' own plugins

variable "provider_plugins" {
  description = "The plugins that read what no native reader knows, as `truedrift providers upload` prints them. One whose SHA-256 differs is never run."
  type = object({
    url          = string
    architecture = string
    programs     = map(object({ version = string, sha256 = string, bytes = number }))
  })
  default = null

  validation {
    condition     = var.provider_plugins == null || can(regex("^s3://[\\w.-]+/([^*?$]*/)?$", var.provider_plugins.url))
    error_message = "Write the url as s3://BUCKET/PREFIX/, with the last slash, and without *, ? or $, which IAM would expand."
  }

  validation {
    condition     = try(var.provider_plugins.architecture, var.architecture) == var.architecture
    error_message = "The plugins were built for another architecture than the functions. Upload them with --architecture ${var.architecture}."
  }

  validation {
    condition = alltrue([
      for provider in try(keys(var.provider_plugins.programs), []) : can(regex("^\\w[\\w.:-]*/\\w[\\w-]*/\\w[\\w-]*$", provider))
    ])
    error_message = "Name each program HOST/NAMESPACE/TYPE, such as registry.terraform.io/hashicorp/aws."
  }

  validation {
    condition = alltrue([
      for program in try(values(var.provider_plugins.programs), []) :
      can(regex("^[0-9a-f]{64}$", program.sha256)) && can(regex("^\\d[\\w.+-]*$", program.version)) && can(regex("^[1-9]\\d*$", program.bytes))
    ])
    error_message = "Each program needs its version, its SHA-256 in 64 lower-case hexadecimal digits, and its size in bytes."
  }
}

variable "plugin_environment_variables" {
  description = "Environment variables for the plugins, such as VAULT_ADDR. Only reconcile gets them. Whoever may read its configuration can see them."
  type        = map(string)
  default     = {}
  nullable    = false
  sensitive   = true

  validation {
    condition     = alltrue([for name in keys(var.plugin_environment_variables) : can(regex("^[A-Za-z]\\w+$", name)) && !can(regex("^(AWS|TRUEDRIFT)_", name))])
    error_message = "A name is a letter, then letters, digits or underscores. Those that start with AWS_ or TRUEDRIFT_ act on the function itself, and belong in environment_variables."
  }
}

variable "plugin_policy_arns" {
  description = "Managed policies that let the AWS plugins read your resources. The module grants nothing beyond what the native readers need."
  type        = list(string)
  default     = []
  nullable    = false

  validation {
    condition     = alltrue([for arn in var.plugin_policy_arns : can(regex("^arn:[\\w-]+:iam::\\w+:policy/.+$", arn))])
    error_message = "Each must be the ARN of a managed policy. The text of a policy belongs in extra_read_policies."
  }

  validation {
    condition     = length(var.plugin_policy_arns) == 0 || var.provider_plugins != null
    error_message = "These are for plugins, and provider_plugins names none."
  }
}

variable "plugin_secret_access" {
  description = "The denies to lift, for plugins that fetch secrets to compare them: `secretsmanager` for secrets' values, `ssm` for decrypting parameters. This grants nothing."
  type        = set(string)
  default     = []
  nullable    = false

  validation {
    condition     = length(setsubtract(var.plugin_secret_access, ["secretsmanager", "ssm"])) == 0
    error_message = "Choose from secretsmanager and ssm."
  }

  validation {
    condition     = length(var.plugin_secret_access) == 0 || var.provider_plugins != null
    error_message = "Only plugins read secrets, and provider_plugins names none."
  }
}

# How it runs

variable "name" {
  description = "What the names of all resources start with."
  type        = string
  default     = "truedrift"

  validation {
    condition     = can(regex("^[a-z][a-z0-9-]{0,31}$", var.name))
    error_message = "Use up to 32 lower-case letters, digits and hyphens, starting with a letter."
  }
}

variable "package_dir" {
  description = "The folder that holds reconcile/bootstrap.zip and audit/bootstrap.zip. By default, where `make package` puts them."
  type        = string
  default     = null
}

variable "architecture" {
  description = "What the packages were built for: x86_64 or arm64."
  type        = string
  default     = "x86_64"

  validation {
    condition     = contains(["x86_64", "arm64"], var.architecture)
    error_message = "Choose x86_64 or arm64."
  }
}

variable "max_concurrency" {
  description = "How many states are checked at once from each of the two queues. Those of one account share its rates."
  type        = number
  default     = 5

  validation {
    condition     = var.max_concurrency >= 2 && var.max_concurrency <= 1000
    error_message = "Lambda allows 2 to 1000."
  }
}

variable "reconcile_memory_mb" {
  description = "Memory for the check of one state. By default 1024, or with plugins 1769 to 3008, by their size."
  type        = number
  default     = null
}

variable "reconcile_storage_mb" {
  description = "The size of /tmp, where the plugins are kept. By default, 512 more than they take."
  type        = number
  default     = null

  validation {
    condition     = coalesce(var.reconcile_storage_mb, 512) >= 512 && coalesce(var.reconcile_storage_mb, 512) <= 10240
    error_message = "Lambda allows 512 to 10240."
  }
}

variable "reconcile_timeout_seconds" {
  description = "Time for the check of one state. What is still unread shortly before then is reported as unchecked."
  type        = number
  default     = 300

  validation {
    condition     = var.reconcile_timeout_seconds >= 60 && var.reconcile_timeout_seconds <= 900
    error_message = "Choose 60 to 900 seconds."
  }
}

variable "environment_variables" {
  description = "More environment variables for both functions, such as TRUEDRIFT_LOG=debug."
  type        = map(string)
  default     = {}
}

variable "log_retention_days" {
  description = "How long the functions' logs are kept."
  type        = number
  default     = 30
}

variable "permissions_boundary_arn" {
  description = "A permissions boundary for the functions' roles."
  type        = string
  default     = null
}

variable "tags" {
  description = "Tags for every resource that takes them."
  type        = map(string)
  default     = {}
}
