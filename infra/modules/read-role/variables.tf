variable "trusted_role_arns" {
  description = "Who may assume the role: the deployment's output reconcile_role_arn, and the roles of jobs that run the command."
  type        = list(string)
  nullable    = false

  validation {
    condition     = length(var.trusted_role_arns) > 0 && alltrue([for arn in var.trusted_role_arns : can(regex("^arn:[\\w-]+:iam::\\d{12}:role/[^*?]+$", arn))])
    error_message = "Give the ARN of at least one role, without wildcards."
  }
}

variable "policy" {
  description = "What it may read: the deployment's output read_policy, or what `truedrift policy` prints."
  type        = string
  nullable    = false

  validation {
    condition     = can(jsondecode(var.policy).Statement)
    error_message = "Expected the JSON text of a policy, not an ARN or a file name."
  }
}

variable "external_id" {
  description = "What a caller must give as its external id: the same as in account_roles."
  type        = string
  default     = null
}

variable "name" {
  description = "The role's name, as in account_roles."
  type        = string
  default     = "truedrift-read"
}

variable "create" {
  description = "Make the role in the provider's account. Turn it off to take only the output `template`."
  type        = bool
  default     = true
}

variable "managed_policy_arns" {
  description = "More policies, for what awscc types and the AWS plugins read."
  type        = list(string)
  default     = []
}

variable "permissions_boundary_arn" {
  description = "A boundary for the role."
  type        = string
  default     = null
}

variable "tags" {
  description = "Tags for the role."
  type        = map(string)
  default     = {}
}
