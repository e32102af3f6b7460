variable "event_bus_arn" {
  description = "The deployment's output of this name."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^arn:[\\w-]+:events:[\\w-]+:\\d{12}:event-bus/.+$", var.event_bus_arn))
    error_message = "Expected the deployment's output event_bus_arn, which it has once cloudtrail_events is on."
  }
}

variable "region" {
  description = "The region to forward from, by default the provider's. IAM, Route 53 and CloudFront need us-east-1."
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
