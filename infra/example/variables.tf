variable "state_buckets" {
  description = "The buckets that hold your states, such as [\"acme-terraform\"]."
  type        = set(string)
}

variable "email_addresses" {
  description = "Who gets the alerts, such as [\"platform@example.com\"]."
  type        = set(string)
}

variable "overwrite_bucket_notifications" {
  description = "Turn on the buckets' EventBridge events, erasing any other notifications that they have."
  type        = bool
  default     = false
}

variable "architecture" {
  description = "What the packages were built for. `make deploy` sets it from ARCH."
  type        = string
  default     = "x86_64"
}

variable "provider_plugins" {
  description = "What `truedrift providers upload` prints."
  type        = any
  default     = null
}

variable "plugin_policy_arns" {
  description = "Managed policies that let the AWS plugins read your resources."
  type        = list(string)
  default     = []
}

variable "cloudtrail_events" {
  description = "Check a resource within a minute of a write call on it. It takes a trail that is logging."
  type        = bool
  default     = false
}
