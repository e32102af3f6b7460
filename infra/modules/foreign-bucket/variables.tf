variable "bucket" {
  description = "The bucket's name, as in the deployment's foreign_state_buckets."
  type        = string
  nullable    = false
}

variable "event_bus_arn" {
  description = "The deployment's output of this name."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^arn:[\\w-]+:events:[\\w-]+:\\d{12}:event-bus/.+$", var.event_bus_arn))
    error_message = "Expected the deployment's output event_bus_arn, which it has once foreign_state_buckets names a bucket."
  }
}

variable "reconcile_role_arn" {
  description = "The deployment's output of this name."
  type        = string
  nullable    = false
}

variable "audit_role_arn" {
  description = "The deployment's output of this name."
  type        = string
  nullable    = false
}

variable "key_patterns" {
  description = "The keys that the deployment may read, as in its own key_patterns."
  type        = list(string)
  default     = ["*.tfstate"]
}

variable "overwrite_bucket_notifications" {
  description = "Turn on the bucket's EventBridge events. A bucket has one notification configuration, so this erases whatever else is in it."
  type        = bool
  default     = false
}

variable "region" {
  description = "The bucket's region, by default the provider's."
  type        = string
  default     = null
}

variable "name" {
  description = "What the names of the rule and the role start with."
  type        = string
  default     = "truedrift"
}

variable "permissions_boundary_arn" {
  description = "A boundary for the role."
  type        = string
  default     = null
}

variable "tags" {
  description = "Tags for the rule and the role."
  type        = map(string)
  default     = {}
}
