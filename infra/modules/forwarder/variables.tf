variable "rule" {
  description = "The rule whose events are forwarded."
  type        = object({ name = string, region = string, description = string })
}

variable "event_bus_arn" {
  description = "The bus that gets them."
  type        = string
}

variable "role_name" {
  description = "The name of the role that puts them on it."
  type        = string
}

variable "permissions_boundary_arn" {
  description = "The role's permissions boundary, or null."
  type        = string
}

variable "tags" {
  description = "The role's tags."
  type        = map(string)
}
