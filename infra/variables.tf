# What to watch

variable "state_buckets" {
  description = "Names of the existing buckets to watch. They must be in the provider's region."
  type        = set(string)

  validation {
    condition     = length(var.state_buckets) > 0 && alltrue([for name in var.state_buckets : can(regex("^[\\w.-]+$", name))])
    error_message = "Give at least one bucket, by its bare name: no s3://, ARN or prefix."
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
  description = "The topics that `[[topic]]` names in the configuration. Any that is encrypted must use topic_kms_key_arn."
  type        = list(string)
  default     = []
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

# What else may be read

variable "state_kms_key_arns" {
  description = "The customer-managed keys that encrypt the states or the lock table."
  type        = list(string)
  default     = []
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
  description = "How many states are checked at once. Their reads share API quotas with Terraform."
  type        = number
  default     = 5

  validation {
    condition     = var.max_concurrency >= 2 && var.max_concurrency <= 1000
    error_message = "Lambda allows 2 to 1000."
  }
}

variable "reconcile_memory_mb" {
  description = "Memory for the check of one state."
  type        = number
  default     = 1024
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
